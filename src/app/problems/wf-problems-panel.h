#pragma once

#include <adwaita.h>

#include "app/editor/wf-editor.h"

/* Checks the venue after each change, and lists what is wrong with it. As a page of a GtkStack it keeps the
 * count in its title. */
#define WF_TYPE_PROBLEMS_PANEL (wf_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (WfProblemsPanel, wf_problems_panel, WF, PROBLEMS_PANEL, AdwBin)

GtkWidget *wf_problems_panel_new (WfEditor *editor);
