#include "trace/plan/wf-ink.h"

#include "trace/pixels/wf-rgb.h"

/* The thickest wall, as a share of the picture's longer side. */
#define MAX_WALL_SHARE 0.02

/* Ink differs from the paper beside it by at least this, out of 255. Anything darker than the second is ink
 * at any width. */
#define MIN_CONTRAST 22
#define BLACK 60

/* The blurred edge of a line is ink only where it has this share of the contrast of the line's middle. */
#define EDGE_SHARE 0.4

/* A connected set of ink counts as walls if it spans this share of the picture. Letters and symbols do not.
 */
#define MIN_WALLS_SHARE 0.08

#define PALE_TOLERANCE 7

typedef struct {
  const guint32 *pixels;
  int width, height;
} Colours;

static int
get_luma (WfRgb colour)
{
  return (77 * colour.red + 150 * colour.green + 29 * colour.blue) / 256;
}

/* By this measure a strong colour is bright, so coloured rooms, text and escape routes are no ink. */
static int
get_value (WfRgb colour)
{
  return MAX (colour.red, MAX (colour.green, colour.blue));
}

static PIX *
make_grey (const Colours *self, int (*measure) (WfRgb))
{
  PIX *grey = pixCreate (self->width, self->height, 8);

  for (gsize y = 0; y < (gsize) self->height; y++) {
    l_uint32 *row = pixGetData (grey) + y * pixGetWpl (grey);

    for (int x = 0; x < self->width; x++)
      SET_DATA_BYTE (row, x, measure (wf_rgb_unpack (self->pixels[y * self->width + x])));
  }
  return grey;
}

static PIX *
find_lines (PIX *grey, int polarity)
{
  const int width = pixGetWidth (grey), height = pixGetHeight (grey);
  const int size = MAX ((int) (MAX_WALL_SHARE * MAX (width, height)), 5) | 1;
  g_autoptr (PIX) contrast = pixTophat (grey, size, size, polarity);
  g_autoptr (PIX) peaks = pixDilateGray3 (contrast, 3, 3);
  PIX *lines = pixCreate (width, height, 1);

  for (gsize y = 0; y < (gsize) height; y++) {
    const gsize start = y * pixGetWpl (grey);

    for (int x = 0; x < width; x++) {
      const int own = GET_DATA_BYTE (pixGetData (contrast) + start, x);

      if ((own >= MIN_CONTRAST && own >= EDGE_SHARE * GET_DATA_BYTE (pixGetData (peaks) + start, x)) ||
          (polarity == L_TOPHAT_BLACK && GET_DATA_BYTE (pixGetData (grey) + start, x) < BLACK))
        SET_DATA_BIT (pixGetData (lines) + y * pixGetWpl (lines), x);
    }
  }
  return lines;
}

/* The length of the edges of those parts of @ink that could be walls. */
static int
measure_walls (PIX *ink)
{
  const int size = (int) (MIN_WALLS_SHARE * MAX (pixGetWidth (ink), pixGetHeight (ink)));
  g_autoptr (PIX) large = pixSelectBySize (ink, size, size, 8, L_SELECT_IF_BOTH, L_SELECT_IF_GTE, NULL);
  g_autoptr (PIX) inner = pixErodeBrick (NULL, large, 3, 3);
  int n_all = 0, n_inner = 0;

  pixCountPixels (large, &n_all, NULL);
  pixCountPixels (inner, &n_inner, NULL);
  return n_all - n_inner;
}

static WfRgb
find_commonest_colour (const Colours *self, PIX *mask)
{
  g_autofree guint *counts = g_new0 (guint, WF_N_SHADES);
  guint32 best = 0;

  for (gsize y = 0; y < (gsize) self->height; y++) {
    for (int x = 0; x < self->width; x++) {
      const guint32 pixel = self->pixels[y * self->width + x];

      if (GET_DATA_BIT (pixGetData (mask) + y * pixGetWpl (mask), x) &&
          ++counts[wf_shade_from_pixel (pixel)] > counts[wf_shade_from_pixel (best)])
        best = pixel;
    }
  }
  return wf_rgb_unpack (best);
}

static PIX *
select_colour (const Colours *self, WfRgb colour)
{
  PIX *mask = pixCreate (self->width, self->height, 1);

  for (gsize y = 0; y < (gsize) self->height; y++) {
    for (int x = 0; x < self->width; x++) {
      if (wf_rgb_distance_squared (colour, wf_rgb_unpack (self->pixels[y * self->width + x])) <=
          PALE_TOLERANCE * PALE_TOLERANCE)
        SET_DATA_BIT (pixGetData (mask) + y * pixGetWpl (mask), x);
    }
  }
  return mask;
}

PIX *
wf_ink_find (const WfPicture *picture, double cell_size, int width, int height, gboolean *is_pale)
{
  g_autofree guint32 *pixels = g_new (guint32, (gsize) width * height);
  const Colours colours = { pixels, width, height };

  memset (pixels, 0xff, (gsize) width * height * sizeof *pixels);
  wf_rgb_read_cells (picture, cell_size, (cairo_rectangle_int_t){ 0, 0, width, height }, pixels);

  g_autoptr (PIX) luma = make_grey (&colours, get_luma);
  g_autoptr (PIX) value = make_grey (&colours, get_value);
  g_autoptr (PIX) neutral = find_lines (value, L_TOPHAT_BLACK);
  g_autoptr (PIX) dark = find_lines (luma, L_TOPHAT_BLACK);
  g_autoptr (PIX) pale = find_lines (luma, L_TOPHAT_WHITE);

  /* Pale walls have one colour, and often widen into solid blocks that no top-hat finds. */
  const WfRgb colour = find_commonest_colour (&colours, pale);
  g_autoptr (PIX) coloured = select_colour (&colours, colour);
  g_autoptr (PIX) pale_lines = pixAnd (NULL, pale, coloured);
  const int dark_length = measure_walls (dark);

  /* The paper between the two lines of a hollow wall is a pale line too, but has only half their edges. */
  *is_pale = measure_walls (pale_lines) > dark_length;
  if (*is_pale)
    return g_steal_pointer (&coloured);
  return 2 * measure_walls (neutral) >= dark_length ? g_steal_pointer (&neutral) : g_steal_pointer (&dark);
}
