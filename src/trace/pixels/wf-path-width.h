#pragma once

/* Measures how wide the paths are, along the ridges of their distance transform. */

#include "trace/pixels/wf-walkable.h"

/* The median width of the paths near the first @n_anchors, in picture units. */
double wf_path_width_measure (const WfWalkable *self, guint n_anchors);
