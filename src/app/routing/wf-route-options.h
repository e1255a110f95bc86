#pragma once

/* The Route panel's options: fastest or shortest, step-free, a switch for each tag, and reach. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_ROUTE_OPTIONS (wf_route_options_get_type ())
G_DECLARE_FINAL_TYPE (WfRouteOptions, wf_route_options, WF, ROUTE_OPTIONS, AdwBin)

GtkWidget *wf_route_options_new (WfEditor *editor);
