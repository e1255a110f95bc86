#pragma once

/* A floor plan as a grid of cells, which the stages of reading it pass on. A wall is WF_CELL_BLOCKED, the
 * floor is WF_CELL_WALKABLE, and what is outside the building is WF_CELL_FORBIDDEN. Positions and lengths in
 * `plan` are in cells, unless a header says otherwise. */

#include "base/wf-geometry.h"
#include "trace/pixels/wf-cell.h"

typedef struct {
  int width, height;
  double cell_size; /* In picture units. */
  int margin;       /* Blank cells all round the picture, so that the outside surrounds the building. */
  guint8 *cells;    /* Of WfCell, row by row. */
  double extent;    /* The longer side of the largest connected set of walls. */
  gboolean has_pale_walls;
  double paper_share; /* Of the picture: what is white, or nearly. */
} WfPlanGrid;

static inline void
wf_plan_grid_clear (WfPlanGrid *self)
{
  g_clear_pointer (&self->cells, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfPlanGrid, wf_plan_grid_clear)

static inline gsize
wf_plan_grid_count (const WfPlanGrid *self)
{
  return (gsize) self->width * self->height;
}

/* The index of the cell that holds @at, or of the nearest one. */
static inline gsize
wf_plan_grid_find (const WfPlanGrid *self, WfPoint at)
{
  return (gsize) CLAMP (at.y, 0, self->height - 1) * self->width + (gsize) CLAMP (at.x, 0, self->width - 1);
}

static inline WfPoint
wf_plan_grid_get_centre (const WfPlanGrid *self, gsize cell)
{
  const gsize row = cell / self->width;

  return (WfPoint){ (double) (cell % self->width) + 0.5, (double) row + 0.5 };
}

static inline gboolean
wf_plan_grid_is_wall (const WfPlanGrid *self, WfPoint at)
{
  return self->cells[wf_plan_grid_find (self, at)] == WF_CELL_BLOCKED;
}

static inline WfPoint
wf_plan_grid_to_picture (const WfPlanGrid *self, WfPoint at)
{
  return (WfPoint){ (at.x - self->margin) * self->cell_size, (at.y - self->margin) * self->cell_size };
}

static inline WfPoint
wf_plan_grid_from_picture (const WfPlanGrid *self, WfPoint at)
{
  return (WfPoint){ at.x / self->cell_size + self->margin, at.y / self->cell_size + self->margin };
}
