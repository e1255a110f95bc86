#include "trace/auto/wf-transect.h"

/* So many gaps, none longer than the second number of path widths, are the lines of planks or steps. */
#define MIN_STRIPES 4
#define MAX_STRIPE_WIDTH 0.3

WfTransect
wf_transect_measure (const WfWalkable *grid, WfPoint from, WfPoint to)
{
  const double length = wf_point_distance (from, to);
  const int n_steps = (int) ceil (length);
  WfTransect transect = { 0 };
  double gap = 0;
  int n_gaps = 0;

  for (int i = 0; i < n_steps; i++) {
    const WfPoint at = wf_point_lerp (from, to, (i + 0.5) / n_steps);

    if (at.x < 0 || at.y < 0 || at.x >= grid->width || at.y >= grid->height)
      return (WfTransect){ .forbidden = TRUE };

    const gsize cell = (gsize) at.y * grid->width + (gsize) at.x;

    transect.forbidden |= grid->cells[cell] == WF_CELL_FORBIDDEN;
    n_gaps += gap == 0 && grid->cells[cell] == WF_CELL_BLOCKED;
    gap = grid->cells[cell] == WF_CELL_BLOCKED ? gap + length / n_steps : 0;
    transect.clear += transect.blocked == 0 && gap == 0 ? length / n_steps : 0;
    transect.longest_gap = MAX (transect.longest_gap, gap);
    if (grid->cells[cell] == WF_CELL_BLOCKED) {
      transect.blocked += length / n_steps;
      transect.background += grid->background == NULL || grid->background[cell] ? length / n_steps : 0;
    }
  }
  transect.is_striped =
      n_gaps >= MIN_STRIPES && transect.longest_gap * grid->cell_size <= MAX_STRIPE_WIDTH * grid->path_width;
  if (transect.is_striped)
    transect.background = 0;
  return transect;
}
