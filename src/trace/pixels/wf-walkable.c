#include "trace/pixels/wf-walkable.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "trace/pixels/wf-background.h"
#include "trace/pixels/wf-colour-distance.h"
#include "trace/pixels/wf-distance-transform.h"

/* These limits on the grid bound the time and memory of all tracing. */
#define MAX_CELLS (1 << 24)
#define MAX_SIDE_CELLS (1 << 16)

/* A vector drawing is rasterized into at least this many cells, of at most this size. */
#define DRAWING_MIN_CELLS 4e6
#define DRAWING_CELL_SIZE 0.5

#define PROGRESS_MEASURED 0.8

/* The width of the paths is measured within this many cells of each of the first few samples. */
#define WINDOW_RADIUS 400
#define MAX_WINDOWS 8

static double
choose_cell_size (const WfPictureInfo *info)
{
  const double area = info->width * info->height;
  double size = info->vector ? MIN (DRAWING_CELL_SIZE, sqrt (area / DRAWING_MIN_CELLS)) : 1;

  while (area > MAX_CELLS * size * size || MAX (info->width, info->height) > MAX_SIDE_CELLS * size)
    size *= 2;
  return size;
}

static gboolean
check_samples (const WfPictureInfo *info, const WfWalkableOptions *options, GError **error)
{
  for (guint i = 0; i < options->n_samples; i++) {
    const WfPoint sample = options->samples[i];

    if (!wf_box_contains ((WfBox){ 0, 0, info->width, info->height }, sample))
      return wf_fail (error, WF_ERROR_INVALID,
                      _ ("The sample at %g, %g is off the picture, which is %g × %g"), sample.x, sample.y,
                      info->width, info->height);
  }
  return TRUE;
}

static void
apply_limit (WfWalkable *self, int limit)
{
  const gsize n_cells = (gsize) self->width * self->height;
  guint8 *cells = self->cells;
  gsize n_walkable = 0;

  for (gsize i = 0; i < n_cells; i++) {
    n_walkable += cells[i] <= limit;
    cells[i] = cells[i] <= limit ? WF_CELL_WALKABLE : WF_CELL_BLOCKED;
  }
  self->colour_percent = 100 * (double) n_walkable / (double) n_cells;
}

/* Returns the first of @n_cells in a row or column whose centre is at or beyond @position. */
static int
first_cell_from (const WfWalkable *self, double position, int n_cells)
{
  return (int) CLAMP (ceil (position / self->cell_size - 0.5), 0, n_cells);
}

static void
apply_mark (WfWalkable *self, const WfBrushMark *mark)
{
  const WfBox box = wf_box_grow (wf_box_spanning (mark->from, mark->to), mark->radius);
  const int left = first_cell_from (self, box.x0, self->width);
  const int right = first_cell_from (self, box.x1, self->width);
  const int bottom = first_cell_from (self, box.y1, self->height);

  for (int y = first_cell_from (self, box.y0, self->height); y < bottom; y++) {
    for (int x = left; x < right; x++) {
      const WfPoint centre = wf_point_scale ((WfPoint){ x + 0.5, y + 0.5 }, self->cell_size);

      if (wf_segment_distance (mark->from, mark->to, centre) <= mark->radius)
        self->cells[(gsize) y * self->width + x] = mark->adds ? WF_CELL_WALKABLE : WF_CELL_FORBIDDEN;
    }
  }
}

/* Forbids the cells outside @region, by an even-odd scanline fill. */
static void
apply_region (WfWalkable *self, WfRing region)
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

gboolean
wf_walkable_touches_region (const WfWalkable *self, WfPoint centre, double radius)
{
  const WfRing region = self->region;
  const WfPoint at = wf_point_scale (centre, self->cell_size);
  const double limit = (1.1 * radius + 2) * self->cell_size; /* Clearances are approximate. */

  for (gsize i = 0; i < region.n; i++) {
    if (wf_segment_distance (region.points[i], region.points[(i + 1) % region.n], at) <= limit)
      return TRUE;
  }
  return FALSE;
}

/* Whether a cell is a local maximum of clearance, and so lies in the middle of a path. */
static gboolean
is_on_ridge (const guint16 *at, int width)
{
  for (gssize i = 0; i < 9; i++) {
    if (at[(i / 3 - 1) * width + i % 3 - 1] > *at + 1)
      return FALSE;
  }
  return TRUE;
}

/* Flood-fills the paths from @sample, and adds their ridge cells to @counts, a histogram of clearances. */
static void
count_ridge_cells (const WfWalkable *self, WfPoint sample, double *counts)
{
  const int x = MIN ((int) (sample.x / self->cell_size), self->width - 1);
  const int y = MIN ((int) (sample.y / self->cell_size), self->height - 1);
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
    if (clearance[at] > 0 && is_on_ridge (clearance + at, width) &&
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

/* Returns the median width along the ridges, in picture units. Wide places weigh more, so that the slivers
 * between letters count for little. */
static double
measure_path_width (const WfWalkable *self, const WfWalkableOptions *options)
{
  double counts[WINDOW_RADIUS * WF_CLEARANCE_PER_CELL + 1] = { 0 };
  double rest = 0;
  guint median = 0;

  for (guint i = 0; i < MIN (options->n_samples, MAX_WINDOWS); i++)
    count_ridge_cells (self, options->samples[i], counts);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++) {
    counts[i] *= sqrt (i);
    rest += counts[i] / 2;
  }
  for (; rest > counts[median]; median++)
    rest -= counts[median];
  return 2 * wf_distance_transform_to_radius (median) * self->cell_size;
}

static void
confine_to_region (WfWalkable *self, const WfWalkableOptions *options)
{
  const WfRing region = options->region;

  self->region = (WfRing){ g_memdup2 (region.points, region.n * sizeof (WfPoint)), region.n };
  apply_region (self, region);

  /* The blank paper round a floor plan spoils the first measurement, so measure again inside the region. */
  const double width_inside = wf_walkable_has_paper_colour (self) ? measure_path_width (self, options) : 0;

  if (width_inside > self->cell_size)
    self->path_width = width_inside;
}

WfWalkable *
wf_walkable_new (WfPicture *picture, const WfWalkableOptions *options, WfProgress *progress, GError **error)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);

  g_return_val_if_fail (options->n_samples > 0, NULL);

  if (!check_samples (info, options, error))
    return NULL;

  g_autoptr (WfWalkable) self = g_atomic_rc_box_new0 (WfWalkable);

  self->cell_size = choose_cell_size (info);
  self->width = MAX ((int) round (info->width / self->cell_size), 1);
  self->height = MAX ((int) round (info->height / self->cell_size), 1);
  self->cells = g_malloc ((gsize) self->width * self->height);

  g_autofree guint16 *shades = g_new (guint16, (gsize) self->width * self->height);

  /* The cells hold colour distances until apply_limit() turns them into WfCell values. */
  const WfColourGrid colours = { self->width, self->height, self->cell_size, self->cells, shades };

  if (!wf_colour_distance_measure (&colours, picture, options->samples, options->n_samples, progress,
                                   PROGRESS_MEASURED, error))
    return NULL;

  self->tolerance = isnan (options->tolerance)
                        ? 100.0 * wf_colour_distance_choose_limit (&colours) / WF_MAX_COLOUR_DISTANCE
                        : CLAMP (options->tolerance, 0, 100);
  apply_limit (self, (int) round (self->tolerance * WF_MAX_COLOUR_DISTANCE / 100));
  self->background = wf_background_find (self->cells, shades, self->width, self->height);
  for (guint i = 0; i < options->n_marks; i++) {
    if (wf_progress_cancelled (progress, error))
      return NULL;
    apply_mark (self, &options->marks[i]);
  }
  self->path_width = measure_path_width (self, options);
  if (options->region.n > 0)
    confine_to_region (self, options);

  wf_progress_set (progress, 1);
  return g_steal_pointer (&self);
}

WfWalkable *
wf_walkable_ref (const WfWalkable *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear (gpointer data)
{
  WfWalkable *self = data;

  g_free (self->cells);
  g_free (self->background);
  g_free ((gpointer) self->region.points);
}

void
wf_walkable_unref (WfWalkable *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
