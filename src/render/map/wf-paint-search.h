#pragma once

#include "render/map/wf-scene.h"
#include "route/graph/wf-graph.h"

/* A junction that a search settled, and the last stretch of its way there. */
typedef struct {
  guint32 junction;
  WfSpan approach;
} WfVisit;

/* The network as the search sees it: junctions, each corridor as one straight arc, and the @visits, if any.
 */
void wf_paint_search (cairo_t *cr, const WfScene *scene, const WfGraph *graph, const GArray *visits);
