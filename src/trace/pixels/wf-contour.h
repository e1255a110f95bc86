#pragma once

/* Traces the borders of regions in a grid, along the edges between cells (crack following). */

#include "base/wf-geometry.h"

/* Returns a GArray of WfPoint for each closed border of the cells that hold @value, with a point in the
 * middle of each edge. The first is the outer border of the topmost region. The grid's outermost cells must
 * not hold @value. */
GPtrArray *wf_contours_trace (const guint8 *cells, int width, int height, guint8 value);

/* Returns the corners of a polygon that stays within @tolerance of @contour. */
GArray *wf_contour_simplify (const GArray *contour, double tolerance);

/* Simplifies the first @n contours into the outline and the holes of an area, each a GArray of WfPoint. It is
 * empty if one has no simple polygon, since routes across the area would then cross what that stands for. */
GPtrArray *wf_contours_to_rings (const GPtrArray *contours, guint n, double tolerance);
