#include "trace/wf-coverage.h"

double
wf_walkable_measure_percent (const WfWalkable *self)
{
  const gsize n_cells = (gsize) self->width * self->height;
  gsize n_walkable = 0;

  for (gsize i = 0; i < n_cells; i++)
    n_walkable += self->cells[i] == WF_CELL_WALKABLE;
  return 100 * (double) n_walkable / (double) n_cells;
}
