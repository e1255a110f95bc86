#include "trace/pixels/wf-colour-distance.h"

#include "trace/pixels/wf-rgb.h"

enum {
  TILE_SIDE = 512,

  PATCH_RADIUS = 6, /* A sample's colour is averaged over this many cells round it. */
  PATCH_SIDE = 2 * PATCH_RADIUS + 1,
  AIM_RADIUS = 2, /* How many cells a click may miss the path by. */
  MIN_ALIKE = 5,  /* A colour with fewer cells within AIM_RADIUS is a speck or an edge. */

  LOOSEST_LIMIT = 36, /* The threshold when no other common colour is near the samples'. */
  FLAT = 4,           /* A cell that differs more from its neighbours is on an edge. */
};

/* A peak of the histogram lowers the threshold only if it has this share of the paths' own cells. */
#define MIN_PEAK_SHARE 0.15

/* A peak nearer than this must have more cells than the paths do, because so low a threshold lets noise break
 * the paths up. */
#define CLOSE_PEAK 24

static cairo_rectangle_int_t
square_within (int x, int y, int radius, int width, int height)
{
  const int left = MAX (x - radius, 0), top = MAX (y - radius, 0);

  return (cairo_rectangle_int_t){ left, top, MIN (x + radius + 1, width) - left,
                                  MIN (y + radius + 1, height) - top };
}

/* Returns the colour that a click was aimed at. The click may have hit a speck or the path's soft edge, so
 * this starts from the most similar colour that is common nearby, and refines it by mean shift. */
static WfRgb
read_sample (const WfColourGrid *grid, const WfPicture *picture, WfPoint sample)
{
  const int x = MIN ((int) (sample.x / grid->cell_size), grid->width - 1);
  const int y = MIN ((int) (sample.y / grid->cell_size), grid->height - 1);
  const cairo_rectangle_int_t patch = square_within (x, y, PATCH_RADIUS, grid->width, grid->height);
  const cairo_rectangle_int_t aim =
      square_within (x - patch.x, y - patch.y, AIM_RADIUS, patch.width, patch.height);
  guint32 pixels[PATCH_SIDE * PATCH_SIDE] = { 0 };
  WfRgb colour, mean;

  wf_rgb_read_cells (picture, grid->cell_size, patch, pixels);

  const WfRgb hit = wf_rgb_unpack (pixels[(y - patch.y) * patch.width + x - patch.x]);

  if (wf_rgb_gather_alike (pixels, patch.width, aim, hit, &colour) < MIN_ALIKE) {
    int nearest = G_MAXINT;

    for (int i = 0; i < aim.width * aim.height; i++) {
      const WfRgb other =
          wf_rgb_unpack (pixels[(aim.y + i / aim.width) * patch.width + aim.x + i % aim.width]);

      if (wf_rgb_distance_squared (hit, other) < nearest &&
          wf_rgb_gather_alike (pixels, patch.width, aim, other, &mean) >= MIN_ALIKE) {
        nearest = wf_rgb_distance_squared (hit, other);
        colour = mean;
      }
    }
  }
  for (int round = 0; round < 3; round++)
    wf_rgb_gather_alike (pixels, patch.width, (cairo_rectangle_int_t){ 0, 0, patch.width, patch.height },
                         colour, &colour);
  return colour;
}

static void
measure_row (const guint32 *pixels, int n_pixels, const WfRgb *colours, guint n_colours, guint8 *distances)
{
  for (int x = 0; x < n_pixels; x++) {
    int least = WF_MAX_COLOUR_DISTANCE * WF_MAX_COLOUR_DISTANCE;

    if (x > 0 && pixels[x] == pixels[x - 1]) {
      distances[x] = distances[x - 1];
      continue;
    }
    for (guint i = 0; i < n_colours; i++)
      least = MIN (least, wf_rgb_distance_squared (wf_rgb_unpack (pixels[x]), colours[i]));
    distances[x] = (guint8) sqrtf ((float) least);
  }
}

gboolean
wf_colour_distance_measure (const WfColourGrid *grid, const WfPicture *picture, const WfPoint *samples,
                            guint n_samples, WfProgress *progress, double share, GError **error)
{
  g_autofree WfRgb *colours = g_new (WfRgb, n_samples);
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) TILE_SIDE * TILE_SIDE);

  for (guint i = 0; i < n_samples; i++)
    colours[i] = read_sample (grid, picture, samples[i]);

  for (int y = 0; y < grid->height; y += TILE_SIDE) {
    for (int x = 0; x < grid->width; x += TILE_SIDE) {
      const cairo_rectangle_int_t tile = { x, y, MIN (TILE_SIDE, grid->width - x),
                                           MIN (TILE_SIDE, grid->height - y) };

      if (wf_progress_cancelled (progress, error))
        return FALSE;
      wf_rgb_read_cells (picture, grid->cell_size, tile, pixels);
      for (gsize row = 0; row < (gsize) tile.height; row++) {
        const guint32 *line = pixels + row * tile.width;
        const gsize start = (y + row) * grid->width + x;

        measure_row (line, tile.width, colours, n_samples, grid->distances + start);
        for (int i = 0; i < tile.width; i++)
          grid->shades[start + i] = wf_shade_from_pixel (line[i]);
      }
    }
    wf_progress_set (progress, share * y / grid->height);
  }
  return TRUE;
}

/* Fills @counts with a histogram of the distances. It skips cells on edges, whose blended colours would fill
 * the valleys between the peaks. */
static void
count_flat_cells (const WfColourGrid *grid, double *counts)
{
  for (gssize y = 1; y < grid->height - 1; y += 2) {
    for (gssize x = 1; x < grid->width - 1; x += 2) {
      const guint8 *at = grid->distances + y * grid->width + x;

      if (ABS (at[-1] - at[1]) <= FLAT && ABS (at[-grid->width] - at[grid->width]) <= FLAT &&
          ABS (at[0] - at[1]) <= FLAT)
        counts[*at]++;
    }
  }
}

static double
count_near (const double *counts, int distance)
{
  return counts[MAX (distance - 1, 0)] + counts[distance] + counts[distance + 1];
}

/* The paths' colour is the first peak of the histogram. The threshold lies halfway to the next large peak. If
 * that point is on a slope, the threshold moves towards the valley between the two. */
int
wf_colour_distance_choose_limit (const WfColourGrid *grid)
{
  double counts[WF_MAX_COLOUR_DISTANCE + 1] = { 0 };
  int own = 1;

  count_flat_cells (grid, counts);
  while (own < WF_SAME_COLOUR && count_near (counts, own + 1) > count_near (counts, own))
    own++;

  int valley = own;
  double n_own = 0;

  for (int i = 0; i <= own + FLAT; i++)
    n_own += counts[i];

  for (int peak = own + 1; peak < 2 * LOOSEST_LIMIT; peak++) {
    const double height = count_near (counts, peak);

    if (height < count_near (counts, valley))
      valley = peak;
    if (height > 2 * count_near (counts, valley) &&
        height >= (peak < CLOSE_PEAK ? 1 : MIN_PEAK_SHARE) * n_own &&
        height >= count_near (counts, peak + 1)) {
      int limit = peak / 2;

      while (limit != valley &&
             count_near (counts, limit) > 2 * count_near (counts, valley) + count_near (counts, own) / 50)
        limit += limit < valley ? 1 : -1;
      return limit;
    }
  }
  return LOOSEST_LIMIT;
}
