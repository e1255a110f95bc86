#include "trace/names/wf-markers.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-leptonica.h"

/* Markers are looked for in each of so many overlapping ranges of hue, and in black. */
#define N_HUES 9
#define MIN_SATURATION 75
#define MAX_BLACK_LUMA 75

/* The mean colours of two markers of one kind. */
#define SAME_MARKER 40

/* A marker's side, in cells and as a share of the picture's longer side. */
#define MIN_SIDE 9
#define MAX_SIDE_SHARE 0.04
#define MAX_ASPECT 1.3

/* It fills this share of its box, as a disc does. The second share of it, at least, is its glyph. */
#define MIN_FILL 0.62
#define MIN_GLYPH_SHARE 0.04

/* The glyph lies within this share of its side. */
#define MIDDLE_SHARE 0.66

#define MAX_MARKERS 2000
#define MAX_SHIFT 2

static gboolean
is_marker (PIX *patch)
{
  const int width = pixGetWidth (patch), height = pixGetHeight (patch);
  g_autoptr (PIX) holes = pixHolesByFilling (patch, 4);
  int n_own = 0, n_glyph = 0;

  pixCountPixels (patch, &n_own, NULL);
  pixCountPixels (holes, &n_glyph, NULL);
  return MAX (width, height) <= MAX_ASPECT * MIN (width, height) &&
         n_own + n_glyph >= MIN_FILL * width * height && n_glyph >= MIN_GLYPH_SHARE * (n_own + n_glyph) &&
         n_glyph < 4 * n_own;
}

/* The mean over a cell, since a marker may be smaller than its glyph's grid. */
static double
read_luma (const WfThumbnail *thumbnail, WfPoint at)
{
  double sum = 0;

  for (int i = 0; i < 16; i++) {
    const int row = i / 4;
    const WfPoint offset = { (i % 4 - 1.5) / 4, (row - 1.5) / 4 };

    sum += wf_rgb_get_luma (wf_thumbnail_get_colour (
        thumbnail, wf_point_add (at, wf_point_scale (offset, thumbnail->cell_size))));
  }
  return sum;
}

static void
read_glyph (const WfThumbnail *thumbnail, WfMarker *marker)
{
  const double side = MIDDLE_SHARE * MAX (marker->box.x1 - marker->box.x0, marker->box.y1 - marker->box.y0);
  const int n = G_N_ELEMENTS (marker->glyph);
  double sum = 0, squares = 0;

  for (int i = 0; i < n; i++) {
    const div_t position = div (i, WF_MARKER_SIDE);
    const WfPoint offset = { (position.rem + 0.5) / WF_MARKER_SIDE - 0.5,
                             (position.quot + 0.5) / WF_MARKER_SIDE - 0.5 };

    marker->glyph[i] = (float) read_luma (
        thumbnail, wf_point_add (wf_box_centre (marker->box), wf_point_scale (offset, side)));
    sum += marker->glyph[i];
    squares += (double) marker->glyph[i] * marker->glyph[i];
  }
  for (int i = 0; i < n; i++)
    marker->glyph[i] = (float) ((marker->glyph[i] - sum / n) / sqrt (MAX (squares - sum * sum / n, 1)));
}

static WfRgb
measure_colour (const WfThumbnail *thumbnail, PIX *patch, int left, int top)
{
  WfRgb sum = { 0 };
  int n = 0;

  for (int y = 0; y < pixGetHeight (patch); y++) {
    for (int x = 0; x < pixGetWidth (patch); x++) {
      const WfRgb c = wf_rgb_unpack (thumbnail->pixels[(gsize) (top + y) * thumbnail->width + left + x]);

      if (GET_DATA_BIT (wf_pix_row (patch, y), x)) {
        sum = (WfRgb){ sum.red + c.red, sum.green + c.green, sum.blue + c.blue };
        n++;
      }
    }
  }
  return (WfRgb){ sum.red / MAX (n, 1), sum.green / MAX (n, 1), sum.blue / MAX (n, 1) };
}

static gboolean
is_known (const GArray *markers, WfBox box)
{
  WF_ARRAY_FOREACH (const WfMarker, marker, markers) {
    if (wf_box_contains (marker->box, wf_box_centre (box)))
      return TRUE;
  }
  return FALSE;
}

static void
add_markers (const WfThumbnail *thumbnail, PIX *mask, GArray *markers)
{
  const int max_side = (int) (MAX_SIDE_SHARE * MAX (thumbnail->width, thumbnail->height)) + MIN_SIDE;
  g_autoptr (PIX) large =
      pixSelectBySize (mask, MIN_SIDE, MIN_SIDE, 8, L_SELECT_IF_BOTH, L_SELECT_IF_GTE, NULL);
  g_autoptr (PIX) sized =
      pixSelectBySize (large, max_side, max_side, 8, L_SELECT_IF_BOTH, L_SELECT_IF_LTE, NULL);
  g_autoptr (PIXA) patches = NULL;
  BOXA *boxes = pixConnComp (sized, &patches, 8);

  for (int i = 0; i < pixaGetCount (patches) && markers->len < MAX_MARKERS; i++) {
    g_autoptr (PIX) patch = pixaGetPix (patches, i, L_CLONE);
    const double size = thumbnail->cell_size;
    int x = 0, y = 0, width = 0, height = 0;

    boxaGetBoxGeometry (boxes, i, &x, &y, &width, &height);

    WfMarker marker = { { x * size, y * size, (x + width) * size, (y + height) * size } };

    if (is_marker (patch) && !is_known (markers, marker.box)) {
      marker.colour = measure_colour (thumbnail, patch, x, y);
      read_glyph (thumbnail, &marker);
      g_array_append_val (markers, marker);
    }
  }
  boxaDestroy (&boxes);
}

GArray *
wf_markers_find (const WfThumbnail *thumbnail)
{
  GArray *markers = WF_ARRAY_NEW (WfMarker);
  PIX *masks[N_HUES + 1];

  for (int i = 0; i <= N_HUES; i++)
    masks[i] = pixCreate (thumbnail->width, thumbnail->height, 1);
  for (int y = 0; y < thumbnail->height; y++) {
    for (int x = 0; x < thumbnail->width; x++) {
      const WfRgb c = wf_rgb_unpack (thumbnail->pixels[(gsize) y * thumbnail->width + x]);
      int hue = 0, saturation = 0, value = 0;

      if (wf_rgb_get_saturation (c) >= MIN_SATURATION) {
        /* Leptonica's hues run up to 240. */
        convertRGBToHSV (c.red, c.green, c.blue, &hue, &saturation, &value);
        SET_DATA_BIT (wf_pix_row (masks[hue * N_HUES / 240 % N_HUES], y), x);
        SET_DATA_BIT (wf_pix_row (masks[(hue * N_HUES / 240 + 1) % N_HUES], y), x);
      } else if (wf_rgb_get_luma (c) <= MAX_BLACK_LUMA) {
        SET_DATA_BIT (wf_pix_row (masks[N_HUES], y), x);
      }
    }
  }
  for (int i = 0; i <= N_HUES; i++) {
    add_markers (thumbnail, masks[i], markers);
    pixDestroy (&masks[i]);
  }
  return markers;
}

static double
correlate (const WfMarker *a, const WfMarker *b, int across, int down)
{
  double sum = 0;

  for (int y = MAX (-down, 0); y < MIN (WF_MARKER_SIDE - down, WF_MARKER_SIDE); y++) {
    for (int x = MAX (-across, 0); x < MIN (WF_MARKER_SIDE - across, WF_MARKER_SIDE); x++)
      sum += (double) a->glyph[y * WF_MARKER_SIDE + x] * b->glyph[(y + down) * WF_MARKER_SIDE + x + across];
  }
  return sum;
}

double
wf_markers_compare (const WfMarker *a, const WfMarker *b)
{
  double best = 0;

  for (int down = -MAX_SHIFT; down <= MAX_SHIFT && wf_rgb_are_within (a->colour, b->colour, SAME_MARKER);
       down++) {
    for (int across = -MAX_SHIFT; across <= MAX_SHIFT; across++)
      best = fmax (best, correlate (a, b, across, down));
  }
  return best;
}
