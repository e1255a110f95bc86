#pragma once

/* Paints the router's other results: what is within reach, why there is no route, and one step of the
 * directions. */

#include "render/map/wf-scene.h"
#include "route/directions/wf-directions.h"
#include "route/explain/wf-no-route.h"
#include "route/search/wf-reach.h"

void wf_paint_reach (cairo_t *cr, const WfScene *scene, const WfReach *reach);

/* Highlights the links or the gap that prevent a route. */
void wf_paint_no_route (cairo_t *cr, const WfScene *scene, const WfNoRoute *no_route);

/* Highlights one step of a route that is already drawn. */
void wf_paint_step (cairo_t *cr, const WfScene *scene, const WfRoute *route, const WfStep *step);

/* Paints a ring to draw attention to @at, which is in floor units. */
void wf_paint_ring (cairo_t *cr, const WfScene *scene, WfPoint at, WfColour colour);
