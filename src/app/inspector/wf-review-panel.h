#pragma once

/* The panel in which the names that were read from a floor plan are accepted, corrected or dropped. It shows
 * only while the plan is being read or reviewed. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_REVIEW_PANEL (wf_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (WfReviewPanel, wf_review_panel, WF, REVIEW_PANEL, AdwBin)

GtkWidget *wf_review_panel_new (WfEditor *editor);
