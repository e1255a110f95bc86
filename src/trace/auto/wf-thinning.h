#pragma once

/* Distance-ordered homotopic thinning. It removes walkable cells, those nearest an edge first, but never one
 * whose loss would split a path, open a hole or shorten a line.
 *
 * In: a binary mask and its distance transform.
 * Out: the same mask, with only lines one cell wide along the middle of the paths. */

#include "base/wf-progress.h"

/* The outermost cells of @mask must be blocked. Returns FALSE if it is cancelled. */
gboolean wf_thinning_apply (guint8 *mask, const guint16 *clearance, int width, int height,
                            const WfProgress *progress);
