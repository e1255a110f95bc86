#include "trace/pixels/wf-brush.h"

#include <string.h>

/* Returns the first of @n_cells in a row or column whose centre is at or beyond @position. */
static int
first_cell_from (const WfWalkable *self, double position, int n_cells)
{
  return (int) CLAMP (ceil (position / self->cell_size - 0.5), 0, n_cells);
}

void
wf_brush_apply (WfWalkable *self, const WfBrushMark *mark)
{
  const WfBox box = wf_box_grow (wf_box_spanning (mark->from, mark->to), mark->radius);
  const int left = first_cell_from (self, box.x0, self->width);
  const int right = first_cell_from (self, box.x1, self->width);
  const int bottom = first_cell_from (self, box.y1, self->height);

  for (int y = first_cell_from (self, box.y0, self->height); y < bottom; y++) {
    for (int x = left; x < right; x++) {
      const WfPoint centre = wf_point_scale ((WfPoint){ x + 0.5, y + 0.5 }, self->cell_size);

      if (wf_segment_distance (mark->from, mark->to, centre) <= mark->radius) {
        self->cells[(gsize) y * self->width + x] = mark->adds ? WF_CELL_WALKABLE : WF_CELL_FORBIDDEN;
        if (self->likelihood != NULL)
          self->likelihood[(gsize) y * self->width + x] = mark->adds ? G_MAXUINT8 : 0;
      }
    }
  }
}

/* An even-odd scanline fill. */
void
wf_brush_apply_region (WfWalkable *self, WfRing region)
{
  g_autofree guint8 *crossings = g_malloc (self->width + 1);

  for (int y = 0; y < self->height; y++) {
    const double level = (y + 0.5) * self->cell_size;
    gboolean inside = FALSE;

    memset (crossings, 0, self->width + 1);
    for (gsize i = 0; i < region.n; i++) {
      const WfPoint a = region.points[i], b = region.points[(i + 1) % region.n];

      if ((a.y <= level) != (b.y <= level))
        crossings[first_cell_from (self, wf_point_lerp (a, b, (level - a.y) / (b.y - a.y)).x, self->width)] ^=
            1;
    }
    for (int x = 0; x < self->width; x++) {
      inside ^= crossings[x];
      if (!inside)
        self->cells[(gsize) y * self->width + x] = WF_CELL_FORBIDDEN;
    }
  }
}
