#pragma once

#include "base/wf-progress.h"

/* A clearance counts fifths of a cell, from a cell's centre to that of the nearest one that is not walkable.
 */
#define WF_CLEARANCE_PER_CELL 5

/* For each of @cells, which are of WfCell; those on the rim count as not walkable. It is within 2% of the
 * true distance. NULL if cancelled. */
guint16 *wf_distance_transform_new (const guint8 *cells, int width, int height, const WfProgress *progress);

/* In cells: half the width of a path whose middle has this clearance. */
static inline double
wf_distance_transform_to_radius (guint clearance)
{
  return MAX ((double) clearance / WF_CLEARANCE_PER_CELL - 0.25, 0.5);
}
