#pragma once

/* The floor buttons, top floor first, and the Floors menu. They float over the canvas. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_FLOOR_SWITCHER (wf_floor_switcher_get_type ())
G_DECLARE_FINAL_TYPE (WfFloorSwitcher, wf_floor_switcher, WF, FLOOR_SWITCHER, AdwBin)

GtkWidget *wf_floor_switcher_new (WfEditor *editor);
