#pragma once

/* Completes what is typed into a stop's field. */

#include "app/editor/wf-editor.h"

/* Replaces the WfStops in @stops with those that @text may mean as stop number @index, the likeliest first.
 * With none, @error says why. */
void wf_suggestions_fill (GArray *stops, WfEditor *editor, guint index, const char *text, GError **error);
