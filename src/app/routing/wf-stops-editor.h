#pragma once

/* A field for each stop of the route. While one is being typed in, the matching places are listed below them.
 *
 * Properties:
 *   suggesting: whether that list is showing. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_STOPS_EDITOR (wf_stops_editor_get_type ())
G_DECLARE_FINAL_TYPE (WfStopsEditor, wf_stops_editor, WF, STOPS_EDITOR, AdwBin)

GtkWidget *wf_stops_editor_new (WfEditor *editor);
