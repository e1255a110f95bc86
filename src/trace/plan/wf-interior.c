#include "trace/plan/wf-interior.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-distance-transform.h"

/* The disc's radius, as a share of the building's extent. */
#define DISC_SHARE 0.03

/* The disc rolls into a foyer by a wide entrance, which one this many times larger does not. Unlike a recess
 * in the facade, a foyer has several rooms that open on it, and little of its border is the entrance. */
#define MIN_FOYER_ROOMS 3
#define MAX_ENTRANCE_SHARE 0.15
#define LARGER_DISC 3

/* Where no doors are drawn, a corridor with an open end is told by its shape: the first share of its border
 * is open, and its mean width is at most the second number of radii. */
#define MAX_OPEN_END_SHARE 0.1
#define MAX_CORRIDOR_WIDTH 3

/* An enclosure with less than this share of the largest one's area is no building. */
#define MIN_AREA_SHARE 0.25

enum {
  UNSEEN = 1,
  SEEN,
  KEPT,
  ROOM,
};

/* Returns a grid in which what the disc cannot cover is UNSEEN, or NULL if it is cancelled. */
static guint8 *
roll_disc (const WfPlanGrid *grid, double radius, const WfProgress *progress)
{
  /* The distance transform takes the edge of its grid for a wall, so the disc needs room to pass there. */
  const gsize padding = (gsize) (2 * radius + 5) - MIN ((gsize) grid->margin, (gsize) radius);
  const gsize width = grid->width + 2 * padding, height = grid->height + 2 * padding,
              start = (gsize) radius + 2;
  g_autofree guint8 *cells = memset (g_malloc (width * height), WF_CELL_WALKABLE, width * height);

  for (gsize y = 0; y < (gsize) grid->height; y++)
    memcpy (cells + (y + padding) * width + padding, grid->cells + y * grid->width, grid->width);

  g_autofree guint16 *distances = wf_distance_transform_new (cells, (int) width, (int) height, progress);

  if (distances == NULL)
    return NULL;
  for (gsize cell = 0; cell < width * height; cell++)
    cells[cell] = distances[cell] > 0 && distances[cell] >= radius * WF_CLEARANCE_PER_CELL ? UNSEEN : 0;
  wf_cells_flood (cells, (gssize) width, start * width + start, UNSEEN, SEEN, NULL);
  for (gsize cell = 0; cell < width * height; cell++)
    cells[cell] = cells[cell] != SEEN ? WF_CELL_WALKABLE : WF_CELL_BLOCKED;
  g_free (distances);
  distances = wf_distance_transform_new (cells, (int) width, (int) height, progress);

  guint8 *inside = distances != NULL ? g_malloc0 (wf_plan_grid_count (grid)) : NULL;

  for (gsize y = 1; inside != NULL && y + 1 < (gsize) grid->height; y++) {
    for (gsize x = 1; x + 1 < (gsize) grid->width; x++)
      inside[y * grid->width + x] =
          distances[(y + padding) * width + x + padding] > (radius + 1) * WF_CLEARANCE_PER_CELL ? UNSEEN : 0;
  }
  return inside;
}

/* @cells has ROOM for the floor that is inside so far, and UNSEEN for the floor that may be a foyer. */
static gboolean
is_foyer (const WfPlanGrid *grid, guint8 *cells, const GArray *floor, double radius)
{
  const gssize steps[] = { -1, 1, -grid->width, grid->width };
  guint n_border = 0, n_entrance = 0, n_rooms = 0;

  WF_ARRAY_FOREACH (const gsize, cell, floor) {
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
      const gsize next = *cell + steps[i];

      n_border += cells[next] != SEEN;
      n_entrance += cells[next] == 0 && grid->cells[next] == WF_CELL_WALKABLE;
      if (cells[next] == ROOM)
        n_rooms += (double) wf_cells_flood (cells, grid->width, next, ROOM, KEPT, NULL) >= radius * radius;
    }
  }
  return (n_rooms >= MIN_FOYER_ROOMS && n_entrance <= MAX_ENTRANCE_SHARE * n_border) ||
         (n_entrance <= MAX_OPEN_END_SHARE * n_border &&
          2.0 * floor->len <= MAX_CORRIDOR_WIDTH * radius * n_border);
}

static void
add_foyers (const WfPlanGrid *grid, guint8 *inside, double radius, const WfProgress *progress)
{
  g_autofree guint8 *cells = roll_disc (grid, LARGER_DISC * radius, progress);
  g_autoptr (GArray) floor = WF_ARRAY_NEW (gsize);

  if (cells == NULL)
    return;
  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++)
    cells[cell] = grid->cells[cell] != WF_CELL_WALKABLE ? 0 : inside[cell] != 0 ? ROOM : cells[cell];
  for (gsize start = 0; start < wf_plan_grid_count (grid); start++) {
    if (cells[start] != UNSEEN)
      continue;
    wf_cells_flood (cells, grid->width, start, UNSEEN, SEEN, g_array_set_size (floor, 0));
    if (!is_foyer (grid, cells, floor, radius))
      continue;
    WF_ARRAY_FOREACH (const gsize, cell, floor)
      inside[*cell] = UNSEEN;
  }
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
      const Enclosure enclosure = { cell, wf_cells_flood (inside, grid->width, cell, UNSEEN, SEEN, NULL) };

      largest = MAX (largest, enclosure.area);
      g_array_append_val (enclosures, enclosure);
    }
  }
  WF_ARRAY_FOREACH (const Enclosure, enclosure, enclosures) {
    if ((double) enclosure->area >= MIN_AREA_SHARE * (double) largest)
      wf_cells_flood (inside, grid->width, enclosure->start, SEEN, KEPT, NULL);
  }
  for (guint i = 0; i < n_samples; i++)
    wf_cells_flood (inside, grid->width, wf_plan_grid_find (grid, samples[i]), SEEN, KEPT, NULL);
}

gboolean
wf_interior_find (WfPlanGrid *grid, const WfPoint *samples, guint n_samples, const WfProgress *progress)
{
  const double radius = MIN (DISC_SHARE * grid->extent, grid->margin - 2);
  g_autofree guint8 *inside = roll_disc (grid, radius, progress);

  if (inside == NULL)
    return FALSE;
  add_foyers (grid, inside, radius, progress);
  keep_buildings (grid, inside, samples, n_samples);
  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++) {
    if (inside[cell] != KEPT && (inside[cell] != 0 || grid->cells[cell] == WF_CELL_WALKABLE))
      grid->cells[cell] = WF_CELL_FORBIDDEN;
  }
  return TRUE;
}
