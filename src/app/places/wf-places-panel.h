#pragma once

/* The searchable list of places. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_PLACES_PANEL (wf_places_panel_get_type ())
G_DECLARE_FINAL_TYPE (WfPlacesPanel, wf_places_panel, WF, PLACES_PANEL, AdwBin)

GtkWidget *wf_places_panel_new (WfEditor *editor);
