#pragma once

/* The crowd player's controls, shown under the map while it is open. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_CROWD_BAR (wf_crowd_bar_get_type ())
G_DECLARE_FINAL_TYPE (WfCrowdBar, wf_crowd_bar, WF, CROWD_BAR, AdwBin)

GtkWidget *wf_crowd_bar_new (WfEditor *editor);
