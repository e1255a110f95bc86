#pragma once

/* What tracing knows about one cell of a picture. A cell is a square of the picture, usually one pixel. */

typedef enum {
  WF_CELL_BLOCKED, /* It lacks the paths' colour, but a path may be hidden under it. */
  WF_CELL_WALKABLE,
  WF_CELL_FORBIDDEN, /* It was erased, or is outside the region. No traced line crosses it. */
} WfCell;
