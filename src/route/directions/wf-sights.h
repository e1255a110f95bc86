#pragma once

/* Finds the places that can be seen from a stretch of path: their marker or outline is near it, no other
 * outline is in the way, and their door is a fair walk away by open links. The last keeps private places, and
 * those behind a wall, out of directions. */

#include "route/graph/wf-graph.h"

typedef struct {
  double rank; /* The lower, the nearer or larger the place. It comes first, to be sorted by. */
  const WfPlace *place;
  double fraction; /* How far along the stretch it is seen from. */
  WfPoint at;      /* Its marker, or the nearest point of its outline. */
} WfSight;

/* Returns a GArray of WfSight, by rank. @from and @to are on one floor, and may be the same node. */
GArray *wf_sights_list (const WfGraph *graph, const WfNode *from, const WfNode *to, double range_m);
