#pragma once

/* Paints the part of a route that is on the scene's floor, with its arrows and notes. */

#include "render/drawing/wf-label-space.h"
#include "render/drawing/wf-wide-lines.h"
#include "render/map/wf-scene.h"
#include "route/trip/wf-trip.h"

/* Adds the route from waypoint @first to @last, where it is on the scene's floor. */
void wf_wide_lines_add_route (WfWideLines *lines, const WfScene *scene, const WfRoute *route, guint first,
                              guint last);

/* Paints the bold line with its arrows, and takes its room in @space. */
void wf_paint_route_line (cairo_t *cr, const WfScene *scene, const WfRoute *route, WfColour colour,
                          WfLabelSpace *space);

/* Labels the points where the route changes floor, and shows @summary beside the route unless it is NULL. */
void wf_paint_route_notes (cairo_t *cr, const WfScene *scene, const WfRoute *route, const char *summary,
                           WfLabelSpace *space);
