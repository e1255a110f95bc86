#include "trace/pixels/wf-band.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/pixels/wf-cell.h"
#include "trace/pixels/wf-distance-transform.h"

#define SAME_BAND 11

/* A path's extent is this many times its width, and its area the second times the square of its width. */
#define MIN_EXTENT 7
#define MIN_AREA 6

/* A margin lies along this share of the picture's edge. */
#define MIN_MARGIN_SHARE 0.12

enum {
  SEEN = WF_CELL_FORBIDDEN + 1
};

static cairo_rectangle_int_t
get_cells_near (const WfThumbnail *thumbnail, WfPoint at, double reach)
{
  const div_t first =
      div ((int) wf_thumbnail_find (thumbnail, (WfPoint){ at.x - reach, at.y - reach }), thumbnail->width);
  const div_t last =
      div ((int) wf_thumbnail_find (thumbnail, (WfPoint){ at.x + reach, at.y + reach }), thumbnail->width);

  return (cairo_rectangle_int_t){ first.rem, first.quot, last.rem - first.rem + 1,
                                  last.quot - first.quot + 1 };
}

static guint8 *
select_colour (const WfThumbnail *thumbnail, WfRgb colour)
{
  guint8 *cells = g_malloc0 (wf_thumbnail_count (thumbnail));

  for (gsize y = 1; y + 1 < (gsize) thumbnail->height; y++) {
    for (gsize i = y * thumbnail->width + 1; i + 1 < (y + 1) * thumbnail->width; i++)
      cells[i] = wf_rgb_are_within (colour, wf_rgb_unpack (thumbnail->pixels[i]), SAME_BAND)
                     ? WF_CELL_WALKABLE
                     : WF_CELL_BLOCKED;
  }
  return cells;
}

static guint
count_at_edge (const WfThumbnail *thumbnail, const GArray *patch)
{
  const gsize width = thumbnail->width, height = thumbnail->height;
  guint n = 0;

  WF_ARRAY_FOREACH (const gsize, cell, patch)
    n +=
        *cell % width == 1 || *cell % width == width - 2 || *cell / width == 1 || *cell / width == height - 2;
  return n;
}

/* Returns the cells of the largest patch that has one in @near. */
static GArray *
list_largest_patch (const WfThumbnail *thumbnail, guint8 *cells, cairo_rectangle_int_t near,
                    double max_at_edge)
{
  GArray *largest = WF_ARRAY_NEW (gsize), *patch = WF_ARRAY_NEW (gsize);

  for (gsize y = near.y; y < (gsize) near.y + near.height; y++) {
    for (gsize x = near.x; x < (gsize) near.x + near.width; x++) {
      GArray *other = largest;

      if (cells[y * thumbnail->width + x] != WF_CELL_WALKABLE)
        continue;
      wf_cells_flood (cells, thumbnail->width, y * thumbnail->width + x, WF_CELL_WALKABLE, SEEN,
                      g_array_set_size (patch, 0));
      if (patch->len > largest->len && count_at_edge (thumbnail, patch) <= max_at_edge) {
        largest = patch;
        patch = other;
      }
    }
  }
  g_array_unref (patch);
  return largest;
}

static WfBand
measure (const WfThumbnail *thumbnail, WfRgb colour, WfPoint at, double reach, double max_at_edge)
{
  g_autofree guint8 *cells = select_colour (thumbnail, colour);
  g_autofree guint16 *clearance =
      wf_distance_transform_new (cells, thumbnail->width, thumbnail->height, NULL);
  g_autoptr (GArray) patch =
      list_largest_patch (thumbnail, cells, get_cells_near (thumbnail, at, reach), max_at_edge);
  g_autoptr (GArray) widths = WF_ARRAY_NEW (WfWeighted);
  WfBand band = { colour, at, .area = patch->len * pow (thumbnail->cell_size, 2),
                  .meets_edge = count_at_edge (thumbnail, patch) > 0 };
  WfBox box = WF_BOX_EMPTY;
  double best = INFINITY;

  WF_ARRAY_FOREACH (const gsize, cell, patch) {
    const WfPoint centre = wf_thumbnail_get_centre (thumbnail, *cell);
    const double width = 2 * wf_distance_transform_to_radius (clearance[*cell]) * thumbnail->cell_size;

    box = wf_box_include (box, centre);
    if (!wf_clearance_is_ridge (clearance + *cell, thumbnail->width))
      continue;
    g_array_append_vals (widths, &(WfWeighted){ width, width }, 1);
    if (wf_point_distance (centre, at) - 2 * width < best) {
      best = wf_point_distance (centre, at) - 2 * width;
      band.inside = centre;
    }
  }
  band.width = wf_numbers_find_weighted_median (widths);
  band.extent = wf_box_diagonal (box);
  return band;
}

WfBand
wf_band_measure (const WfThumbnail *thumbnail, WfRgb colour, WfPoint at, double reach)
{
  return measure (thumbnail, colour, at, reach, INFINITY);
}

WfBand
wf_band_measure_largest (const WfThumbnail *thumbnail, WfRgb colour)
{
  return measure (thumbnail, colour, wf_thumbnail_get_middle (thumbnail), wf_thumbnail_get_side (thumbnail),
                  MIN_MARGIN_SHARE * 2 * (thumbnail->width + thumbnail->height));
}

gboolean
wf_band_is_path_like (const WfBand *self)
{
  return self->width > 0 && self->extent >= MIN_EXTENT * self->width &&
         self->area >= MIN_AREA * self->width * self->width;
}

guint
wf_band_list_colours (const WfThumbnail *thumbnail, WfPoint at, double reach, double min_share,
                      WfRgb *colours, guint n)
{
  const cairo_rectangle_int_t near = get_cells_near (thumbnail, at, reach);
  g_autofree guint *counts = g_new0 (guint, WF_N_SHADES);
  g_autofree guint32 *examples = g_new0 (guint32, WF_N_SHADES);

  for (gsize y = near.y; y < (gsize) near.y + near.height; y++) {
    for (gsize x = near.x; x < (gsize) near.x + near.width; x++) {
      const guint32 pixel = thumbnail->pixels[y * thumbnail->width + x];

      counts[wf_shade_from_pixel (pixel)]++;
      examples[wf_shade_from_pixel (pixel)] = pixel;
    }
  }
  for (guint i = 0; i < n; i++) {
    guint commonest = 0;

    for (guint shade = 0; shade < WF_N_SHADES; shade++)
      commonest = counts[shade] > counts[commonest] ? shade : commonest;
    if (counts[commonest] == 0 ||
        wf_rgb_gather_alike (thumbnail->pixels, thumbnail->width, near, wf_rgb_unpack (examples[commonest]),
                             &colours[i]) < min_share * near.width * near.height)
      return i;
    counts[commonest] = 0;
    for (guint shade = 0; shade < WF_N_SHADES; shade++)
      counts[shade] =
          wf_rgb_are_within (wf_shade_get_colour (shade), colours[i], SAME_BAND + 3) ? 0 : counts[shade];
  }
  return n;
}
