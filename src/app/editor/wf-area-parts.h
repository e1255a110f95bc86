#pragma once

/* Picks, moves, deletes and draws the corners and holes of an area, and the corners of a place's outline.
 * They can be edited while that area or place alone is selected. */

#include "app/editor/wf-editor.h"

/* The area, or place with an outline, that is selected alone; or WF_NO_REF. */
WfRef wf_area_parts_get_owner (const WfEditor *editor);

/* The corner at @at. Failing that, and if no other item is there, the edge or the hole. */
WfAreaPart wf_area_parts_pick (const WfEditor *editor, WfPoint at);

/* Makes the corner or hole at @at the selection's part, and says whether there is one. */
gboolean wf_area_parts_choose (WfEditor *editor, WfPoint at);

/* Snaps a corner to a node, or to a corner or edge of any area or room other than @except. */
WfPoint wf_area_parts_snap (const WfEditor *editor, WfPoint at, WfRef except);

/* Moves a corner to @to, or a hole by the offset from @from to @to. It refuses a shape that would cross
 * itself. */
gboolean wf_area_parts_move (const WfEditor *editor, WfVenue *venue, WfAreaPart part, WfPoint from,
                             WfPoint to);

/* Deletes the chosen part as one step, or says why not. */
void wf_area_parts_delete (WfEditor *editor);

void wf_area_parts_draw (const WfEditor *editor, cairo_t *cr, const WfScene *scene, WfAreaPart hovered);
