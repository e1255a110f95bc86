#pragma once

#include "render/drawing/wf-pen.h"
#include "route/directions/wf-directions.h"

/* The symbolic icons that the map and the editor's widgets share. */

/* Any category that has no icon of its own, and NULL, get those of a plain place. */
const char *wf_category_get_icon_name (const char *category);
WfColour wf_category_get_colour (const char *category);

const char *wf_kind_get_icon_name (WfKind kind);
const char *wf_action_get_icon_name (WfAction action);

/* The SVG path data of an icon that is one shape on a 16 × 16 grid, as those above are. */
char *wf_icon_dup_outline (const char *icon_name);

void wf_icon_paint (cairo_t *cr, const char *icon_name, WfPoint centre, double size, WfColour colour);
