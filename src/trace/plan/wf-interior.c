#include "trace/plan/wf-interior.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-distance-transform.h"

/* The disc's radius, as a share of the building's extent. */
#define DISC_SHARE 0.03

/* An enclosure with less than this share of the largest one's area is no building. */
#define MIN_AREA_SHARE 0.25

enum {
  UNSEEN = 1,
  SEEN,
  KEPT
};

/* Changes @from to @to in the cells that are joined to @start, and counts them. The outermost cells must not
 * hold @from. */
static gsize
flood (guint8 *cells, gssize width, gsize start, guint8 from, guint8 to)
{
  const gssize steps[] = { -1, 1, -width, width };
  g_autoptr (GArray) pending = WF_ARRAY_NEW (gsize);
  gsize n = 0;

  if (cells[start] == from) {
    cells[start] = to;
    g_array_append_val (pending, start);
  }
  for (; pending->len > 0; n++) {
    const gsize cell = WF_ARRAY_LAST (gsize, pending);

    pending->len--;
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
      const gsize next = cell + steps[i];

      if (cells[next] == from) {
        cells[next] = to;
        g_array_append_val (pending, next);
      }
    }
  }
  return n;
}

/* Returns a grid in which what the disc's centre cannot reach is WF_CELL_WALKABLE. */
static guint8 *
roll_disc (const WfPlanGrid *grid, double radius, const WfProgress *progress)
{
  /* The distance transform takes the edge of its grid for a wall, so it is given a wider one. */
  const gsize padding = (gsize) radius + 1, width = grid->width + 2 * padding,
              height = grid->height + 2 * padding;
  g_autofree guint8 *padded = memset (g_malloc (width * height), WF_CELL_WALKABLE, width * height);

  for (gsize y = 0; y < (gsize) grid->height; y++)
    memcpy (padded + (y + padding) * width + padding, grid->cells + y * grid->width, grid->width);

  g_autofree guint16 *clearance = wf_distance_transform_new (padded, (int) width, (int) height, progress);
  guint8 *cells = clearance != NULL ? g_malloc0 (wf_plan_grid_count (grid)) : NULL;

  if (cells == NULL)
    return NULL;
  for (gsize y = 1; y + 1 < (gsize) grid->height; y++) {
    for (gsize x = 1; x + 1 < (gsize) grid->width; x++)
      cells[y * grid->width + x] =
          clearance[(y + padding) * width + x + padding] >= radius * WF_CLEARANCE_PER_CELL ? UNSEEN : 0;
  }
  flood (cells, grid->width, (gsize) grid->width + 1, UNSEEN, SEEN);
  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++)
    cells[cell] = cells[cell] != SEEN ? WF_CELL_WALKABLE : WF_CELL_BLOCKED;
  return cells;
}

typedef struct {
  gsize start, area;
} Enclosure;

static void
keep_buildings (const WfPlanGrid *grid, guint8 *inside, const WfPoint *samples, guint n_samples)
{
  g_autoptr (GArray) enclosures = WF_ARRAY_NEW (Enclosure);
  gsize largest = 0;

  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++) {
    if (inside[cell] == UNSEEN) {
      const Enclosure enclosure = { cell, flood (inside, grid->width, cell, UNSEEN, SEEN) };

      largest = MAX (largest, enclosure.area);
      g_array_append_val (enclosures, enclosure);
    }
  }
  WF_ARRAY_FOREACH (const Enclosure, enclosure, enclosures) {
    if ((double) enclosure->area >= MIN_AREA_SHARE * (double) largest)
      flood (inside, grid->width, enclosure->start, SEEN, KEPT);
  }
  for (guint i = 0; i < n_samples; i++)
    flood (inside, grid->width, wf_plan_grid_find (grid, samples[i]), SEEN, KEPT);
}

gboolean
wf_interior_find (WfPlanGrid *grid, const WfPoint *samples, guint n_samples, const WfProgress *progress)
{
  const double radius = MIN (DISC_SHARE * grid->extent, grid->margin - 2);
  g_autofree guint8 *inside = roll_disc (grid, radius, progress);
  g_autofree guint16 *depth =
      inside != NULL ? wf_distance_transform_new (inside, grid->width, grid->height, progress) : NULL;

  if (depth == NULL)
    return FALSE;
  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++)
    inside[cell] = depth[cell] > (radius + 1) * WF_CLEARANCE_PER_CELL ? UNSEEN : 0;
  keep_buildings (grid, inside, samples, n_samples);
  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++) {
    if (inside[cell] != KEPT && (inside[cell] != 0 || grid->cells[cell] == WF_CELL_WALKABLE))
      grid->cells[cell] = WF_CELL_FORBIDDEN;
  }
  return TRUE;
}
