#pragma once

/* Picks, moves, deletes and draws the corners and holes of an area. They can be edited while the area alone
 * is selected. */

#include "app/editor/wf-editor.h"

/* The area that is selected alone, or NULL. */
const WfArea *wf_area_parts_get_owner (const WfEditor *editor);

/* The corner at @at. Failing that, and if no other item is there, the edge or the hole. */
WfAreaPart wf_area_parts_pick (const WfEditor *editor, WfPoint at);

/* Makes the corner or hole at @at the selection's part, and says whether there is one. */
gboolean wf_area_parts_choose (WfEditor *editor, WfPoint at);

/* Snaps a corner to a node, or to a corner or edge of any area other than @except. */
WfPoint wf_area_parts_snap (const WfEditor *editor, WfPoint at, WfId except);

/* Moves a corner to @to, or a hole by the offset from @from to @to. It refuses a shape that would cross
 * itself. */
gboolean wf_area_parts_move (const WfEditor *editor, WfVenue *venue, WfAreaPart part, WfPoint from,
                             WfPoint to);

/* Deletes the chosen part as one step, or says why not. */
void wf_area_parts_delete (WfEditor *editor);

void wf_area_parts_draw (const WfEditor *editor, cairo_t *cr, const WfScene *scene, WfAreaPart hovered);
