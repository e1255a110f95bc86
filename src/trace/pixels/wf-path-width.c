#include "trace/pixels/wf-path-width.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-band.h"
#include "trace/pixels/wf-distance-transform.h"

/* The width is measured within this many cells of each of a few anchors. */
#define WINDOW_RADIUS 400
#define MAX_WINDOWS 8

/* Flood-fills the paths from @sample, and adds their ridge cells to @counts, a histogram of clearances. */
static void
count_ridge_cells (const WfWalkable *self, WfPoint sample, double *counts)
{
  const int x = (int) CLAMP (sample.x / self->cell_size, 0, self->width - 1);
  const int y = (int) CLAMP (sample.y / self->cell_size, 0, self->height - 1);
  const int left = MAX (x - WINDOW_RADIUS, 0), top = MAX (y - WINDOW_RADIUS, 0);
  const int width = MIN (x + WINDOW_RADIUS, self->width) - left + 2;
  const int height = MIN (y + WINDOW_RADIUS, self->height) - top + 2;
  g_autofree guint8 *cells = g_malloc0 ((gsize) width * height);
  g_autoptr (GArray) pending = WF_ARRAY_NEW (int);

  for (gsize row = 1; row < (gsize) height - 1; row++)
    memcpy (cells + row * width + 1, self->cells + (top + row - 1) * self->width + left, width - 2);

  g_autofree guint16 *clearance = wf_distance_transform_new (cells, width, height, NULL);
  const int start = (y - top + 1) * width + x - left + 1;

  g_array_append_val (pending, start);
  while (pending->len > 0) {
    const int at = WF_ARRAY_LAST (int, pending);

    g_array_set_size (pending, pending->len - 1);
    if (clearance[at] > 0 && wf_clearance_is_ridge (clearance + at, width) &&
        !wf_walkable_touches_region (
            self, (WfPoint){ left + at % width - 0.5, top + floor ((double) at / width) - 0.5 },
            wf_distance_transform_to_radius (clearance[at])))
      counts[MIN (clearance[at], WINDOW_RADIUS * WF_CLEARANCE_PER_CELL)]++;
    for (int i = 0; i < 9; i++) {
      const int next = at + (i / 3 - 1) * width + i % 3 - 1;

      if (cells[next] == WF_CELL_WALKABLE) {
        cells[next] = WF_CELL_BLOCKED;
        g_array_append_val (pending, next);
      }
    }
  }
}

/* Wide places weigh more, so that the slivers between letters count for little. */
double
wf_path_width_measure (const WfWalkable *self, guint n_anchors)
{
  double counts[WINDOW_RADIUS * WF_CLEARANCE_PER_CELL + 1] = { 0 };
  double rest = 0;
  guint median = 0;

  for (guint i = 0; i < MIN (n_anchors, MAX_WINDOWS); i++)
    count_ridge_cells (
        self, g_array_index (self->anchors, WfPoint, (gsize) i * n_anchors / MIN (n_anchors, MAX_WINDOWS)),
        counts);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++) {
    counts[i] *= sqrt (i);
    rest += counts[i] / 2;
  }
  for (; rest > counts[median]; median++)
    rest -= counts[median];
  return 2 * wf_distance_transform_to_radius (median) * self->cell_size;
}
