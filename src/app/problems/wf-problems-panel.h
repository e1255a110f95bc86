#pragma once

/* The Problems panel. It checks the venue after each change, and keeps the number of problems in the title of
 * its tab. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_PROBLEMS_PANEL (wf_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (WfProblemsPanel, wf_problems_panel, WF, PROBLEMS_PANEL, AdwBin)

GtkWidget *wf_problems_panel_new (WfEditor *editor);
