#pragma once

/* The symbolic icons and category colours that the map and the editor's widgets share. */

#include "render/drawing/wf-pen.h"
#include "route/directions/wf-directions.h"

/* A category with no icon of its own, or NULL, gets the icon and colour of a plain place. */
const char *wf_category_get_icon_name (const char *category);
WfColour wf_category_get_colour (const char *category);

const char *wf_kind_get_icon_name (WfKind kind);
const char *wf_action_get_icon_name (WfAction action);

/* Returns an icon's SVG path data. The icon must be one shape on a 16 × 16 grid, as all those above are. */
char *wf_icon_dup_outline (const char *icon_name);

void wf_icon_paint (cairo_t *cr, const char *icon_name, WfPoint centre, double size, WfColour colour);
