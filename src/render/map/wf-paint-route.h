#pragma once

#include "render/drawing/wf-label-space.h"
#include "render/drawing/wf-wide-lines.h"
#include "render/map/wf-scene.h"
#include "route/trip/wf-trip.h"

/* Adds the scene's floor's part of the route between two waypoints. */
void wf_wide_lines_add_route (WfWideLines *lines, const WfScene *scene, const WfRoute *route, guint first,
                              guint last);

/* The bold line with its arrows. Its room in @space is taken. */
void wf_paint_route_line (cairo_t *cr, const WfScene *scene, const WfRoute *route, WfColour colour,
                          WfLabelSpace *space);

/* Says where the route changes floor, and shows @summary beside it. */
void wf_paint_route_notes (cairo_t *cr, const WfScene *scene, const WfRoute *route, const char *summary,
                           WfLabelSpace *space);
