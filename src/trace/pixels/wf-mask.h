#pragma once

/* Cleans the walkable cells before they are thinned, by hole filling and a 2 × 2 morphological opening.
 *
 * In: the walkable grid.
 * Out: a binary mask without the small holes that letters and noise leave in a path, which would become
 * loops, and without lines one cell wide. */

#include "trace/pixels/wf-walkable.h"

/* Returns a new array in which each cell is WF_CELL_WALKABLE or WF_CELL_BLOCKED, or NULL if it is cancelled.
 * The outermost cells are blocked. Holes more than about @gap cells across are not filled. */
guint8 *wf_mask_new (const WfWalkable *walkable, double gap, const WfProgress *progress);

/* Returns the greatest likely size of a letter or a tree, in cells. Anything larger is a real obstacle, even
 * in a wide plaza. */
static inline double
wf_mask_get_occluder_size (const WfWalkable *walkable)
{
  const double by_path = CLAMP (1.2 * walkable->path_width / walkable->cell_size, 26, 48);

  return MAX (by_path, 0.012 * MAX (walkable->width, walkable->height));
}
