#pragma once

/* Hit testing: finds what is under a point of the current floor. Hit areas keep their size on the screen at
 * any zoom. */

#include "app/editor/wf-editor.h"

/* How near a click must be to a node, in floor units. */
double wf_pick_get_radius (const WfEditor *editor);

/* The same for a link or an edge. */
double wf_pick_get_line_reach (const WfEditor *editor);

/* A place, else a node, else a link, else WF_NO_REF. */
WfRef wf_pick (const WfEditor *editor, WfPoint at);

/* The place whose outline encloses the point, unless an area that is no larger lies there too; or NULL. */
const WfPlace *wf_pick_room (const WfEditor *editor, WfPoint at);

/* As wf_pick(), or else such a place, or else an area. */
WfRef wf_pick_any (const WfEditor *editor, WfPoint at);

/* The node whose icon for a lift, stairs or the like is there, or WF_NO_ID. */
WfId wf_pick_connector (const WfEditor *editor, WfPoint at);

/* Where a click would put a node: on a node, on a link, or in the open. */
typedef struct {
  WfRef on;
  WfPoint at;
  gboolean is_on_edge; /* It is on no item, but has snapped to the edge of an area. */
} WfSnap;

/* It ignores the node @except and its links. */
WfSnap wf_pick_snap (const WfEditor *editor, WfPoint at, WfId except);

/* The node there, made if need be. */
WfId wf_snap_make_node (const WfSnap *self, WfVenue *venue, WfId floor);

/* Shows what the click would do. */
void wf_snap_draw (const WfSnap *self, cairo_t *cr, const WfScene *scene);

/* The same, with a dotted line from a place at @from. It draws nothing if @tie is on nothing. */
void wf_snap_draw_tie (WfSnap tie, cairo_t *cr, const WfScene *scene, WfPoint from);
