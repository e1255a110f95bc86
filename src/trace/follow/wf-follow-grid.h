#pragma once

#include "trace/pixels/wf-distance-transform.h"
#include "trace/pixels/wf-walkable.h"

/* The walkable cells as a follower sees them: with the paths mended where something covers them, and with a
 * forbidden rim. Lengths and positions here are in cells. */
typedef struct {
  int width, height;
  double cell_size;
  guint8 *cells;
  guint16 *clearance;
  int neighbours[8]; /* Clockwise from the east, so the odd ones are diagonal. */

  double path_width;
  double gap;
  double wanted_clearance; /* From a line to the centre of a wall's cell. */
  double ideal_clearance; /* The search keeps further off, which leaves room to cut a bend into a few straight
                             lines. */
} WfFollowGrid;

/* @clearance and @gap are as for wf_follower_new(). */
gboolean wf_follow_grid_init (WfFollowGrid *self, const WfWalkable *walkable, double clearance, double gap,
                              WfProgress *progress, GError **error);
void wf_follow_grid_clear (WfFollowGrid *self);

/* Leaves a point that is on a path, and moves any other onto one within @reach or a path's width. */
gboolean wf_follow_grid_snap (const WfFollowGrid *self, WfPoint *point, double max_distance);

gboolean wf_follow_grid_are_parted (const WfFollowGrid *self, WfPoint a, WfPoint b);

/* The neighbour that leads away from the wall; @cell itself in the middle of a path, or with ideal room. */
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
