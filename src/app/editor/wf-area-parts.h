#pragma once

#include "app/editor/wf-editor.h"

/* The corners and holes of an area, which can be edited while it alone is selected. */

/* That area, or NULL. */
const WfArea *wf_area_parts_get_owner (const WfEditor *editor);

/* A corner; else, unless something else is in the way, a new corner on an edge or a whole hole. */
WfAreaPart wf_area_parts_pick (const WfEditor *editor, WfPoint at);

/* Makes the corner or hole there the editor's `part`, and says whether there is one. */
gboolean wf_area_parts_choose (WfEditor *editor, WfPoint at);

/* Where a corner would go: on a node, on a corner or edge of an area but @except, or at @at. */
WfPoint wf_area_parts_snap (const WfEditor *editor, WfPoint at, WfId except);

/* Puts a corner at @to, or moves a hole by @to less @from. Refuses a shape that would cross itself. */
gboolean wf_area_parts_move (const WfEditor *editor, WfVenue *venue, WfAreaPart part, WfPoint from,
                             WfPoint to);

/* Deletes the chosen part as one step, or says why not. */
void wf_area_parts_delete (WfEditor *editor);

void wf_area_parts_draw (const WfEditor *editor, cairo_t *cr, const WfScene *scene, WfAreaPart hovered);
