#pragma once

/* What tracing knows about one cell of a picture. A cell is a square of the picture, usually one pixel. */

#include <glib.h>

typedef enum {
  WF_CELL_BLOCKED, /* It lacks the paths' colour, but a path may be hidden under it. */
  WF_CELL_WALKABLE,
  WF_CELL_FORBIDDEN, /* It was erased, or is outside the region. No traced line crosses it. */
} WfCell;

/* Changes @from to @to in the cells that are joined to @start, and counts them. The outermost cells must not
 * hold @from. It appends their indexes, as gsize, to @changed, unless that is NULL. */
gsize wf_cells_flood (guint8 *cells, gssize width, gsize start, guint8 from, guint8 to, GArray *changed);
