#pragma once

#include <adwaita.h>

#include "app/editor/wf-editor.h"

/* The route's stops, and what was found between them. */
#define WF_TYPE_ROUTE_PANEL (wf_route_panel_get_type ())
G_DECLARE_FINAL_TYPE (WfRoutePanel, wf_route_panel, WF, ROUTE_PANEL, AdwBin)

GtkWidget *wf_route_panel_new (WfEditor *editor);
