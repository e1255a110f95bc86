#pragma once

/* The tool that gives a place another entrance, and what the Place tool shares with it. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_entrance_tool;

/* For the selected place, on any floor. */
void wf_entrance_tool_start (WfEditor *editor);

/* Makes the nearest path at the pointer an entrance of @place, or no longer one. */
void wf_tool_toggle_entrance (WfTool *self, WfId place);

/* Draws a line from @from to where that entrance would be. */
void wf_tool_draw_tie (WfTool *self, cairo_t *cr, const WfScene *scene, WfPoint from);
