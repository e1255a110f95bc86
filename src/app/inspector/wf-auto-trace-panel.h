#pragma once

/* The controls of the Auto-Trace tool. It shows itself while that is the editor's tool. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_AUTO_TRACE_PANEL (wf_auto_trace_panel_get_type ())
G_DECLARE_FINAL_TYPE (WfAutoTracePanel, wf_auto_trace_panel, WF, AUTO_TRACE_PANEL, AdwBin)

GtkWidget *wf_auto_trace_panel_new (WfEditor *editor);
