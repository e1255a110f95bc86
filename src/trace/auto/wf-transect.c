#include "trace/auto/wf-transect.h"

WfTerrain
wf_transect_measure (const WfWalkable *grid, WfPoint from, WfPoint to)
{
  const double length = wf_point_distance (from, to);
  const int n_steps = (int) ceil (length);
  WfTerrain terrain = { 0 };

  for (int i = 0; i < n_steps; i++) {
    const WfPoint at = wf_point_lerp (from, to, (i + 0.5) / n_steps);

    if (at.x < 0 || at.y < 0 || at.x >= grid->width || at.y >= grid->height)
      return (WfTerrain){ .forbidden = TRUE };

    const gsize cell = (gsize) at.y * grid->width + (gsize) at.x;

    terrain.forbidden |= grid->cells[cell] == WF_CELL_FORBIDDEN;
    if (grid->cells[cell] == WF_CELL_BLOCKED) {
      terrain.blocked += length / n_steps;
      terrain.ground += grid->ground == NULL || grid->ground[cell] ? length / n_steps : 0;
    }
  }
  return terrain;
}
