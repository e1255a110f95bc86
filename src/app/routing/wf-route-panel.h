#pragma once

/* The Route panel: the stops, the options, and the directions or the reason that there is no route. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_ROUTE_PANEL (wf_route_panel_get_type ())
G_DECLARE_FINAL_TYPE (WfRoutePanel, wf_route_panel, WF, ROUTE_PANEL, AdwBin)

GtkWidget *wf_route_panel_new (WfEditor *editor);
