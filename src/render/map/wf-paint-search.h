#pragma once

/* Paints the graph that the route search works on, and the part of it that a search explored. */

#include "render/map/wf-scene.h"
#include "route/graph/wf-graph.h"

/* A junction that a search settled, and the stretch of corridor by which it got there. */
typedef struct {
  guint32 junction;
  WfSpan approach;
} WfVisit;

/* Paints the junctions, each corridor as one straight line, and the @visits, of WfVisit, unless that is
 * NULL. */
void wf_paint_search (cairo_t *cr, const WfScene *scene, const WfGraph *graph, const GArray *visits);
