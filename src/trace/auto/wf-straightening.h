#pragma once

/* The last stage of auto-trace. It merges forks that are close together into junctions, and simplifies each
 * chain between them by the Douglas-Peucker algorithm.
 *
 * In: the finished skeleton, in cells.
 * Out: points and straight links, in picture units. */

#include "trace/auto/wf-skeleton.h"

/* Appends to @points, of WfPoint, and to @links, of WfProposedLink. */
void wf_straightening_apply (const WfSkeleton *skeleton, GArray *points, GArray *links);
