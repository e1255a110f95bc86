#pragma once

#include "trace/pixels/wf-walkable.h"

/* The cells of @walkable, each either walkable or blocked, without the hairlines and the holes that noise and
 * letters leave. No hole is filled that is more than about @gap cells across. The rim is blocked. NULL if
 * cancelled. */
guint8 *wf_mask_new (const WfWalkable *walkable, double gap, const WfProgress *progress);

/* In cells: how large a letter or a tree is at most. What is larger stands in the way, even in a wide plaza.
 */
static inline double
wf_mask_get_occluder_size (const WfWalkable *walkable)
{
  const double by_path = CLAMP (1.2 * walkable->path_width / walkable->cell_size, 26, 48);

  return MAX (by_path, 0.012 * MAX (walkable->width, walkable->height));
}
