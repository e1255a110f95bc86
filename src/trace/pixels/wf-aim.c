#include "trace/pixels/wf-aim.h"

#include "base/wf-array.h"
#include "base/wf-number.h"

/* In cells: how far round a click patches are measured, and how near it the path must come. */
#define WINDOW_RADIUS 220
#define NEAR_RADIUS 10

#define MAX_NEAR_COLOURS 3
#define MIN_NEAR_SHARE 0.1

/* A mark on a path is at most this many cells thick, or this share of the picture's longer side. The path is
 * the third times as wide. */
#define MAX_MARK_CELLS 6
#define MAX_MARK_SHARE 0.004
#define MIN_WIDTH_RATIO 1.5

/* A long line is an outline, not a narrow path, if it is this much darker than the path, or this thin. */
#define MIN_OUTLINE_DARKNESS 25
#define MAX_HAIRLINE_CELLS 2

#define SURVEY_CELLS 1e6
#define N_SURVEYED_COLOURS 20
#define MIN_SURVEYED_SHARE 0.003
#define MAX_SUGGESTIONS 3

/* In a painting or a photograph, no one colour is the paths'. */
#define MIN_FLAT_SHARE 0.58

#define MIN_PATH_LUMA 80
#define MAX_COOLNESS 14

/* The extent of a network, as a share of the picture's longer side, and how much of its box it may fill. */
#define MIN_NETWORK_SHARE 0.25
#define MAX_NETWORK_FILL 0.16

static gboolean
is_mark_on (const WfBand *mark, const WfBand *path, double cell_size)
{
  const gboolean is_short = mark->extent < WINDOW_RADIUS * cell_size / 2;

  return wf_band_is_path_like (path) && path->width >= MIN_WIDTH_RATIO * mark->width &&
         path->extent >= WINDOW_RADIUS * cell_size / 2 &&
         (is_short || mark->width <= MAX_HAIRLINE_CELLS * cell_size ||
          wf_rgb_get_luma (mark->colour) + MIN_OUTLINE_DARKNESS <= wf_rgb_get_luma (path->colour));
}

WfPoint
wf_aim_correct (const WfPicture *picture, double cell_size, WfPoint click)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);
  g_auto (WfThumbnail) window = { 0 };
  WfRgb colours[MAX_NEAR_COLOURS];

  wf_thumbnail_init_around (&window, picture, cell_size, click, WINDOW_RADIUS);

  const WfBand hit = wf_band_measure (&window, wf_thumbnail_get_colour (&window, click), click, 0);

  if (hit.width > MAX (MAX_MARK_CELLS * cell_size, MAX_MARK_SHARE * MAX (info->width, info->height)))
    return click;

  const double reach = NEAR_RADIUS * cell_size + hit.width;
  const guint n = wf_band_list_colours (&window, click, reach, MIN_NEAR_SHARE, colours, MAX_NEAR_COLOURS);
  WfBand best = { .inside = click, .width = INFINITY };

  /* Beside an outline, the narrower side is the path. */
  for (guint i = 0; i < n; i++) {
    const WfBand band = wf_band_measure (&window, colours[i], click, reach);

    if (band.width < best.width && is_mark_on (&hit, &band, cell_size))
      best = band;
  }
  return best.inside;
}

/* A network spreads far, and is more than one line. Paths are mostly pale, and stay on the sheet, unlike
 * streets. */
static double
rate_network (const WfBand *band)
{
  return band->extent * sqrt (band->area / band->width / band->extent) *
         pow (wf_rgb_get_luma (band->colour) / 255.0, 2) * (band->meets_edge ? 0.6 : 1);
}

/* Darker lines are walls and outlines. Green is grass, and blue is water. */
static gboolean
may_be_path (WfRgb colour)
{
  return wf_rgb_get_luma (colour) >= MIN_PATH_LUMA &&
         MAX (colour.green, colour.blue) <= colour.red + MAX_COOLNESS;
}

static int
compare_networks (gconstpointer a, gconstpointer b)
{
  return wf_number_compare (&(double){ rate_network (b) }, &(double){ rate_network (a) });
}

static double
measure_flatness (const WfThumbnail *whole)
{
  const gsize step = 13;
  double n_flat = 0;

  for (gsize cell = 0; cell < wf_thumbnail_count (whole); cell += step)
    n_flat += wf_thumbnail_is_flat (whole, wf_thumbnail_get_centre (whole, cell));
  return n_flat * (double) step / (double) wf_thumbnail_count (whole);
}

GArray *
wf_aim_suggest (const WfPicture *picture, const WfProgress *progress)
{
  g_auto (WfThumbnail) whole = { 0 };
  WfRgb colours[N_SURVEYED_COLOURS];
  GArray *bands = WF_ARRAY_NEW (WfBand);

  wf_thumbnail_init (&whole, picture, wf_picture_get_info (picture)->vector ? 0 : 1, SURVEY_CELLS);
  if (measure_flatness (&whole) < MIN_FLAT_SHARE)
    return bands;

  const double side = wf_thumbnail_get_side (&whole);
  const guint n = wf_band_list_colours (&whole, wf_thumbnail_get_middle (&whole), side, MIN_SURVEYED_SHARE,
                                        colours, N_SURVEYED_COLOURS);

  for (guint i = 0; i < n && !wf_progress_cancelled (progress, NULL); i++) {
    const WfBand band =
        may_be_path (colours[i]) ? wf_band_measure_largest (&whole, colours[i]) : (WfBand){ 0 };

    if (wf_band_is_path_like (&band) && band.width > MAX_HAIRLINE_CELLS * whole.cell_size &&
        band.extent >= MIN_NETWORK_SHARE * side && band.area <= MAX_NETWORK_FILL * band.extent * band.extent)
      g_array_append_val (bands, band);
  }
  g_array_sort (bands, compare_networks);
  return g_array_set_size (bands, MIN (bands->len, MAX_SUGGESTIONS));
}
