#include "trace/plan/wf-ink.h"

#include "trace/pixels/wf-thumbnail.h"

/* The thickest wall, and the thickest of the usual ones, as shares of the picture's longer side. */
#define MAX_WALL_SHARE 0.02
#define USUAL_WALL_SHARE 0.008

/* Ink differs from the paper beside it by at least this, out of 255. Anything darker than the second is ink
 * at any width. */
#define MIN_CONTRAST 22
#define BLACK 60

/* A wall in ink is darker than the first of these, and blank paper lighter than the second. */
#define MAX_DARK_WALL 150
#define WHITE 238

/* The blurred edge of a line is ink only where it has this share of the contrast of the line's middle. */
#define EDGE_SHARE 0.4

/* A connected set of ink counts as walls if it spans this share of the picture. Letters and symbols do not.
 */
#define MIN_WALLS_SHARE 0.08

/* A street is a band at least this share of the picture wide, and fainter than the second. */
#define MIN_STREET_SHARE 0.006
#define MAX_STREET_CONTRAST 60

/* A line is coloured if it has this saturation. One with a fringe holds a square of the second size, and is
 * widened by the same. */
#define MIN_COLOURED 70
#define FRINGE_CELLS 7

#define PALE_TOLERANCE 7
#define MIN_PALE_RATIO 1.5

/* By this measure a strong colour is bright, so coloured rooms, text and escape routes are no ink. */
static int
get_value (WfRgb colour)
{
  return MAX (colour.red, MAX (colour.green, colour.blue));
}

static PIX *
make_grey (const WfThumbnail *self, int (*measure) (WfRgb))
{
  PIX *grey = pixCreate (self->width, self->height, 8);

  for (gsize y = 0; y < (gsize) self->height; y++) {
    l_uint32 *row = wf_pix_row (grey, (int) y);

    for (int x = 0; x < self->width; x++)
      SET_DATA_BYTE (row, x, measure (wf_rgb_unpack (self->pixels[y * self->width + x])));
  }
  return grey;
}

static int
get_top_hat_size (PIX *image)
{
  return MAX ((int) (MAX_WALL_SHARE * MAX (pixGetWidth (image), pixGetHeight (image))), 5) | 1;
}

static PIX *
find_lines (PIX *grey, int polarity)
{
  const int width = pixGetWidth (grey), height = pixGetHeight (grey);
  const int size = get_top_hat_size (grey);
  g_autoptr (PIX) contrast = pixTophat (grey, size, size, polarity);
  g_autoptr (PIX) peaks = pixDilateGray3 (contrast, 3, 3);
  PIX *lines = pixCreate (width, height, 1);

  for (gsize y = 0; y < (gsize) height; y++) {
    const gsize start = y * pixGetWpl (grey);

    for (int x = 0; x < width; x++) {
      const int own = GET_DATA_BYTE (pixGetData (contrast) + start, x);

      if ((own >= MIN_CONTRAST && own >= EDGE_SHARE * GET_DATA_BYTE (pixGetData (peaks) + start, x)) ||
          (polarity == L_TOPHAT_BLACK && GET_DATA_BYTE (pixGetData (grey) + start, x) < BLACK))
        SET_DATA_BIT (wf_pix_row (lines, (int) y), x);
    }
  }
  return lines;
}

/* How much of @ink looks like walls: the length of the edges of what is thin and joined into something large.
 * Only what is also in @lines counts, and less where most of that is thick, as the rooms between pale walls
 * are. */
static double
measure_walls (PIX *ink, PIX *lines)
{
  const int side = MAX (pixGetWidth (ink), pixGetHeight (ink));
  const int size = (int) (MIN_WALLS_SHARE * side), thickness = MAX ((int) (USUAL_WALL_SHARE * side), 5);
  g_autoptr (PIX) large = pixSelectBySize (ink, size, size, 8, L_SELECT_IF_BOTH, L_SELECT_IF_GTE, NULL);
  g_autoptr (PIX) thick = pixOpenCompBrickDwa (NULL, large, thickness, thickness);
  g_autoptr (PIX) inner = pixErodeBrick (NULL, large, 3, 3);
  int n_all = 0, n_thin = 0, length = 0;

  pixCountPixels (pixAnd (large, large, lines), &n_all, NULL);
  pixCountPixels (pixSubtract (large, large, thick), &n_thin, NULL);
  pixCountPixels (pixSubtract (large, large, inner), &length, NULL);
  return (double) length * n_thin / MAX (n_all, 1);
}

static WfRgb
find_commonest_colour (const WfThumbnail *self, PIX *mask)
{
  g_autofree guint *counts = g_new0 (guint, WF_N_SHADES);
  guint32 best = 0;

  for (gsize y = 0; y < (gsize) self->height; y++) {
    for (int x = 0; x < self->width; x++) {
      const guint32 pixel = self->pixels[y * self->width + x];

      if (GET_DATA_BIT (wf_pix_row (mask, (int) y), x) &&
          ++counts[wf_shade_from_pixel (pixel)] > counts[wf_shade_from_pixel (best)])
        best = pixel;
    }
  }
  return wf_rgb_unpack (best);
}

/* Where thick walls meet, they are too wide for the top-hat. This adds to @lines what adjoins them in their
 * colour, unless it is as wide as a room, and returns @lines. */
static PIX *
fill_junctions (const WfThumbnail *self, PIX *lines)
{
  const WfRgb colour = find_commonest_colour (self, lines);
  const int size = get_top_hat_size (lines);

  if (get_value (colour) > MAX_DARK_WALL)
    return lines;

  g_autoptr (PIX) coloured = wf_thumbnail_select (self, colour, PALE_TOLERANCE);
  g_autoptr (PIX) filled = pixOpenCompBrickDwa (NULL, coloured, 3 * size, 3 * size);

  pixOr (coloured, pixSubtract (coloured, coloured, filled), lines);
  return pixSeedfillBinary (lines, lines, coloured, 4);
}

/* Black symbols and letters hide what is under them, and would leave passages through pale walls. Each of
 * their pixels is taken for wall if a wall is nearer than the floor. Returns @walls. */
static PIX *
fill_under_symbols (PIX *walls, PIX *value)
{
  const int size = 2 * get_top_hat_size (value);
  g_autoptr (PIX) black = pixThresholdToBinary (value, BLACK);
  g_autoptr (PIX) small =
      pixSelectBySize (black, 2 * size, 2 * size, 8, L_SELECT_IF_BOTH, L_SELECT_IF_LT, NULL);
  g_autoptr (PIX) holes = pixHolesByFilling (small, 4);
  g_autoptr (PIX) hidden = pixDilateBrick (NULL, pixOr (small, small, holes), 5, 5);
  g_autoptr (PIX) no_floor = pixOr (NULL, pixSubtract (walls, walls, hidden), hidden);
  g_autoptr (PIX) no_wall = pixInvert (NULL, walls);
  g_autoptr (PIX) to_floor = pixDistanceFunction (no_floor, 8, 8, L_BOUNDARY_FG);
  g_autoptr (PIX) to_wall = pixDistanceFunction (no_wall, 8, 8, L_BOUNDARY_FG);

  for (int y = 0; y < pixGetHeight (walls); y++) {
    for (int x = 0; x < pixGetWidth (walls); x++) {
      if (GET_DATA_BIT (wf_pix_row (hidden, y), x) &&
          GET_DATA_BYTE (wf_pix_row (to_wall, y), x) <= GET_DATA_BYTE (wf_pix_row (to_floor, y), x))
        SET_DATA_BIT (wf_pix_row (walls, y), x);
    }
  }
  return walls;
}

/* On a site plan, streets are faint, broad bands that run off the sheet, as no wall does. Returns @lines. */
static PIX *
erase_streets (PIX *lines, PIX *luma)
{
  const int width = pixGetWidth (lines), height = pixGetHeight (lines);
  const int size = MAX ((int) (MIN_STREET_SHARE * MAX (width, height)), 5);
  g_autoptr (PIX) strong = pixThresholdToBinary (luma, 255 - MAX_STREET_CONTRAST);
  g_autoptr (PIX) faint = pixSubtract (NULL, lines, strong);
  g_autoptr (PIX) whole = pixCloseSafeBrick (NULL, faint, 3, 3);
  g_autoptr (PIX) bands = pixOpenCompBrickDwa (NULL, whole, size, size);
  g_autoptr (PIX) rim = pixCreateTemplate (lines);

  pixSetBorderRingVal (rim, MIN (size, MIN (width, height) / 2 - 1), 1);

  g_autoptr (PIX) streets = pixSeedfillBinary (NULL, pixAnd (rim, rim, bands), faint, 8);

  return pixSubtract (lines, lines, streets);
}

/* A photograph shows escape routes and signs in dull colours with dark fringes, which pass for ink. This
 * takes them out of @neutral. @dark is all the lines. */
static void
erase_coloured_lines (PIX *neutral, PIX *dark, const WfThumbnail *colours, PIX *value)
{
  g_autoptr (PIX) saturation = make_grey (colours, wf_rgb_get_saturation);
  g_autoptr (PIX) grey = pixThresholdToBinary (saturation, MIN_COLOURED);
  g_autoptr (PIX) coloured = pixSubtract (NULL, dark, grey);
  g_autoptr (PIX) fringed = pixDilateBrick (
      NULL, pixOpenBrick (coloured, coloured, FRINGE_CELLS, FRINGE_CELLS), FRINGE_CELLS, FRINGE_CELLS);
  g_autoptr (PIX) black = pixThresholdToBinary (value, BLACK + MIN_CONTRAST);

  pixSubtract (neutral, neutral, pixSubtract (fringed, fringed, black));
}

static double
measure_paper (PIX *luma)
{
  g_autoptr (PIX) printed = pixThresholdToBinary (luma, WHITE);
  float share = 0;

  pixForegroundFraction (printed, &share);
  return 1 - share;
}

PIX *
wf_ink_find (const WfPicture *picture, WfPlanGrid *grid)
{
  const int width = grid->width - 2 * grid->margin, height = grid->height - 2 * grid->margin;
  g_autofree guint32 *pixels = g_new (guint32, (gsize) width * height);
  const WfThumbnail colours = { width, height, grid->cell_size, .pixels = pixels };

  memset (pixels, 0xff, (gsize) width * height * sizeof *pixels);
  wf_rgb_read_cells (picture, grid->cell_size, (cairo_rectangle_int_t){ 0, 0, width, height }, pixels);

  g_autoptr (PIX) luma = make_grey (&colours, wf_rgb_get_luma);
  g_autoptr (PIX) value = make_grey (&colours, get_value);
  g_autoptr (PIX) neutral = erase_streets (find_lines (value, L_TOPHAT_BLACK), luma);
  g_autoptr (PIX) dark = erase_streets (find_lines (luma, L_TOPHAT_BLACK), luma);
  g_autoptr (PIX) pale = find_lines (luma, L_TOPHAT_WHITE);

  /* Pale walls have one colour, and often widen into solid blocks that no top-hat finds. */
  const WfRgb colour = find_commonest_colour (&colours, pale);
  g_autoptr (PIX) coloured = wf_thumbnail_select (&colours, colour, PALE_TOLERANCE);
  const double dark_length = measure_walls (dark, dark);

  grid->paper_share = measure_paper (luma);
  erase_coloured_lines (neutral, dark, &colours, value);

  /* The paper between the two lines of a hollow wall is a pale line too, and may have as many edges as they
   * have. */
  grid->has_pale_walls = measure_walls (coloured, pale) > MIN_PALE_RATIO * dark_length;
  if (grid->has_pale_walls)
    return fill_under_symbols (g_steal_pointer (&coloured), value);
  return fill_junctions (&colours, 2 * measure_walls (neutral, neutral) >= dark_length
                                       ? g_steal_pointer (&neutral)
                                       : g_steal_pointer (&dark));
}
