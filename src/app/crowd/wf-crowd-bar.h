#pragma once

#include "app/editor/wf-editor.h"

/* The controls of the walk, under the map while one is open. */
#define WF_TYPE_WALK_BAR (wf_walk_bar_get_type ())
G_DECLARE_FINAL_TYPE (WfWalkBar, wf_walk_bar, WF, WALK_BAR, AdwBin)

GtkWidget *wf_walk_bar_new (WfEditor *editor);
