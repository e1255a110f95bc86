#pragma once

/* A chamfer distance transform, with the 5-7-11 weights, in two sweeps.
 *
 * In: a grid of WfCell.
 * Out: each cell's clearance, which is the distance from its centre to the centre of the nearest cell that is
 * not walkable. */

#include "base/wf-progress.h"

/* Clearances are stored in fifths of a cell. */
#define WF_CLEARANCE_PER_CELL 5

/* Returns a new array of clearances, or NULL if it is cancelled. They are within 2% of the true distances.
 * The outermost cells count as not walkable. */
guint16 *wf_distance_transform_new (const guint8 *cells, int width, int height, const WfProgress *progress);

/* Returns half the width, in cells, of a path whose middle has this clearance. */
static inline double
wf_distance_transform_to_radius (guint clearance)
{
  return MAX ((double) clearance / WF_CLEARANCE_PER_CELL - 0.25, 0.5);
}
