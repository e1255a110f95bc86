#pragma once

#include "render/map/wf-scene.h"
#include "route/directions/wf-directions.h"
#include "route/explain/wf-no-route.h"
#include "route/search/wf-reach.h"

/* What the router says besides a route. */

void wf_paint_reach (cairo_t *cr, const WfScene *scene, const WfReach *reach);
void wf_paint_obstacle (cairo_t *cr, const WfScene *scene, const WfNoRoute *no_route);

/* Picks out one step of a route that is already drawn. */
void wf_paint_step (cairo_t *cr, const WfScene *scene, const WfRoute *route, const WfStep *step);

/* A ring that draws the eye to a point, given in floor units. */
void wf_paint_beacon (cairo_t *cr, const WfScene *scene, WfPoint at, WfColour colour);
