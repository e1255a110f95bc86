#pragma once

#include <adwaita.h>

#include "app/editor/wf-editor.h"

/* The controls of the walk, under the map while one is open. */
#define WF_TYPE_CROWD_BAR (wf_crowd_bar_get_type ())
G_DECLARE_FINAL_TYPE (WfCrowdBar, wf_crowd_bar, WF, CROWD_BAR, AdwBin)

GtkWidget *wf_crowd_bar_new (WfEditor *editor);
