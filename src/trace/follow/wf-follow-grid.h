#pragma once

/* The grid that path following searches.
 *
 * In: the walkable grid.
 * Out: a copy in which the paths under labels and trees are walkable, with a forbidden border one cell wide,
 * and its distance transform.
 *
 * Positions and lengths are in cells. A cell is named by its index, and a wall is any cell that is not
 * walkable. */

#include "trace/pixels/wf-distance-transform.h"
#include "trace/pixels/wf-walkable.h"

#define WF_FOLLOW_RATE_UNIT 16

typedef struct {
  int width, height;
  double cell_size;
  guint8 *cells;      /* Of WfCell. */
  guint16 *clearance; /* In fifths of a cell. wf_follow_grid_get_clearance() gives it in cells. */
  guint8 *rates;      /* What a unit of length costs in each cell, in WF_FOLLOW_RATE_UNITs. */
  /* The offset to the neighbour in each direction, clockwise from the east. Odd directions are diagonal. */
  int neighbours[8];

  double path_width;
  double gap;
  double wanted_clearance; /* What the finished line keeps, where there is room. */
  /* What the search keeps. It is larger, which leaves room to simplify a bend into a few segments. */
  double ideal_clearance;
} WfFollowGrid;

/* @clearance and @gap are as for wf_follower_new(). */
gboolean wf_follow_grid_init (WfFollowGrid *self, const WfWalkable *walkable, double clearance, double gap,
                              WfProgress *progress, GError **error);
void wf_follow_grid_clear (WfFollowGrid *self);

/* Moves @point onto a path, unless it is on one. Returns FALSE if no path is within @max_distance, or within
 * a path's width if that is more. */
gboolean wf_follow_grid_snap (const WfFollowGrid *self, WfPoint *point, double max_distance);

/* See wf_follower_are_parted(). */
gboolean wf_follow_grid_are_parted (const WfFollowGrid *self, WfPoint a, WfPoint b);

/* One step of hill climbing on the clearance. Returns the neighbour that leads away from the wall, or @cell
 * itself if it is in the middle of a path or has the ideal clearance. */
int wf_follow_grid_climb (const WfFollowGrid *self, int cell);

static inline gboolean
wf_follow_grid_is_open (const WfFollowGrid *self, int cell)
{
  return self->cells[cell] == WF_CELL_WALKABLE;
}

static inline double
wf_follow_grid_get_clearance (const WfFollowGrid *self, int cell)
{
  return self->clearance[cell] * (1.0 / WF_CLEARANCE_PER_CELL);
}

static inline int
wf_follow_grid_get_cell (const WfFollowGrid *self, WfPoint point)
{
  return (int) point.y * self->width + (int) point.x;
}

static inline WfPoint
wf_follow_grid_get_centre (const WfFollowGrid *self, int cell)
{
  const int row = cell / self->width;

  return (WfPoint){ cell - row * self->width + 0.5, row + 0.5 };
}

static inline WfPoint
wf_follow_grid_from_picture (const WfFollowGrid *self, WfPoint point)
{
  return (WfPoint){ point.x / self->cell_size + 1, point.y / self->cell_size + 1 };
}

static inline WfPoint
wf_follow_grid_to_picture (const WfFollowGrid *self, WfPoint point)
{
  return (WfPoint){ (point.x - 1) * self->cell_size, (point.y - 1) * self->cell_size };
}
