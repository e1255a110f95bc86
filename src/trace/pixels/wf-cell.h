#pragma once

typedef enum {
  WF_CELL_BLOCKED, /* Not the path's colour, but a path may run under it. */
  WF_CELL_WALKABLE,
  WF_CELL_FORBIDDEN, /* Erased, or outside the region: never crossed. */
} WfCell;
