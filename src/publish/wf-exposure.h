#pragma once

#include "route/wf-graph.h"

/* Visitors start at the entrances, or where a network has none, in the part of it that has most places. What
 * they can walk to is public; what then lies beyond a closed link is hidden. */

typedef enum {
  WF_EXPOSURE_UNKNOWN,
  WF_EXPOSURE_PUBLIC,
  WF_EXPOSURE_HIDDEN,
} WfExposure;

/* A WfExposure for each node slot of the graph's venue. Free it with g_free(). */
guint8 *wf_exposures_find (const WfGraph *graph);
