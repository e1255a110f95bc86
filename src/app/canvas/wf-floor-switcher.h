#pragma once

#include <adwaita.h>

#include "app/editor/wf-editor.h"

/* A button for each floor, the top one first, over the floor menu. It floats over the canvas. */
#define WF_TYPE_FLOOR_SWITCHER (wf_floor_switcher_get_type ())
G_DECLARE_FINAL_TYPE (WfFloorSwitcher, wf_floor_switcher, WF, FLOOR_SWITCHER, AdwBin)

GtkWidget *wf_floor_switcher_new (WfEditor *editor);
