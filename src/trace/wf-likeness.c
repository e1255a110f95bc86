#include "trace/wf-likeness.h"

enum {
  TILE_SIDE = 512,

  PATCH_RADIUS = 6, /* A sample's colour is an average from this near. */
  PATCH_SIDE = 2 * PATCH_RADIUS + 1,
  AIM_RADIUS = 2,  /* How far off a click may be. */
  MIN_ALIKE = 5,   /* A colour with fewer cells there is a speck or an edge. */
  SAME_COLOUR = 9, /* What noise does to a colour. */

  OVERVIEW_SIDE = 256,
  N_SHADES = 1 << 15, /* Colours with five bits to a channel. */
  MAX_GROUNDS = 8,
  SAME_GROUND = 12,

  LOOSEST_LIMIT = 36,
  FLAT = 4, /* A cell that differs more from its neighbours is on an edge. */
};

/* A colour with less than this share of the path's cells is not worth a tighter limit. */
#define MIN_RIVAL_SHARE 0.15

/* One this near must outnumber the path, as so tight a limit would let noise cut it up. */
#define CLOSE_RIVAL 24

#define MIN_GROUND_SHARE 0.015

typedef struct {
  int red, green, blue;
} Colour;

static inline Colour
unpack (guint32 pixel)
{
  return (Colour){ (int) (pixel >> 16 & 0xff), (int) (pixel >> 8 & 0xff), (int) (pixel & 0xff) };
}

/* Brightness counts for more than hue, which a JPEG smears. */
static inline int
distance_squared (Colour a, Colour b)
{
  const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
  const int luma = (77 * red + 150 * green + 29 * blue) / 256;

  return luma * luma + ((red - luma) * (red - luma) + (blue - luma) * (blue - luma)) / 4;
}

static inline gboolean
is_alike (Colour a, Colour b)
{
  return distance_squared (a, b) <= SAME_COLOUR * SAME_COLOUR;
}

/* Fills @pixels with the colours of the cells in @area. Those off the picture stay as they were. */
static void
read_cells (const WfWalkable *grid, const WfPicture *picture, cairo_rectangle_int_t area, guint32 *pixels)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_RGB24, area.width, area.height, area.width * (int) sizeof *pixels);
  cairo_t *cr = cairo_create (surface);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, -area.x, -area.y);
  cairo_scale (cr, 1 / grid->cell_size, 1 / grid->cell_size);
  wf_picture_paint (picture, cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

static cairo_rectangle_int_t
square_within (int x, int y, int radius, int width, int height)
{
  const int left = MAX (x - radius, 0), top = MAX (y - radius, 0);

  return (cairo_rectangle_int_t){ left, top, MIN (x + radius + 1, width) - left,
                                  MIN (y + radius + 1, height) - top };
}

/* How many pixels in @area are like @colour, and their @mean. */
static int
gather_alike (const guint32 *pixels, int stride, cairo_rectangle_int_t area, Colour colour, Colour *mean)
{
  Colour sum = { 0 };
  int n = 0;

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      const Colour other = unpack (pixels[y * stride + x]);

      if (is_alike (colour, other)) {
        sum = (Colour){ sum.red + other.red, sum.green + other.green, sum.blue + other.blue };
        n++;
      }
    }
  }
  *mean = n > 0 ? (Colour){ (sum.red + n / 2) / n, (sum.green + n / 2) / n, (sum.blue + n / 2) / n } : colour;
  return n;
}

/* The colour that was meant by a click, which may have hit noise or the path's soft edge. */
static Colour
read_sample (const WfWalkable *grid, const WfPicture *picture, WfPoint sample)
{
  const int x = MIN ((int) (sample.x / grid->cell_size), grid->width - 1);
  const int y = MIN ((int) (sample.y / grid->cell_size), grid->height - 1);
  const cairo_rectangle_int_t patch = square_within (x, y, PATCH_RADIUS, grid->width, grid->height);
  const cairo_rectangle_int_t aim =
      square_within (x - patch.x, y - patch.y, AIM_RADIUS, patch.width, patch.height);
  guint32 pixels[PATCH_SIDE * PATCH_SIDE] = { 0 };
  Colour colour, mean;

  read_cells (grid, picture, patch, pixels);

  const Colour hit = unpack (pixels[(y - patch.y) * patch.width + x - patch.x]);

  if (gather_alike (pixels, patch.width, aim, hit, &colour) < MIN_ALIKE) {
    int nearest = G_MAXINT;

    for (int i = 0; i < aim.width * aim.height; i++) {
      const Colour other = unpack (pixels[(aim.y + i / aim.width) * patch.width + aim.x + i % aim.width]);

      if (distance_squared (hit, other) < nearest &&
          gather_alike (pixels, patch.width, aim, other, &mean) >= MIN_ALIKE) {
        nearest = distance_squared (hit, other);
        colour = mean;
      }
    }
  }
  for (int round = 0; round < 3; round++)
    gather_alike (pixels, patch.width, (cairo_rectangle_int_t){ 0, 0, patch.width, patch.height }, colour,
                  &colour);
  return colour;
}

static inline guint
get_shade (guint32 pixel)
{
  return (pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f);
}

static Colour
get_shade_colour (guint shade)
{
  return unpack ((shade & 0x7c00) << 9 | (shade & 0x3e0) << 6 | (shade & 0x1f) << 3 | 0x040404);
}

/* For each shade, whether it is like one of the picture's commonest colours. */
static guint8 *
find_ground_shades (const WfWalkable *grid, const WfPicture *picture)
{
  const int step = (MAX (grid->width, grid->height) + OVERVIEW_SIDE - 1) / OVERVIEW_SIDE;
  const cairo_rectangle_int_t all = { 0, 0, MAX (grid->width / step, 1), MAX (grid->height / step, 1) };
  const int n_pixels = all.width * all.height;
  g_autofree guint32 *pixels = g_new0 (guint32, n_pixels);
  g_autofree guint *counts = g_new0 (guint, N_SHADES);
  guint8 *ground = g_new0 (guint8, N_SHADES);

  read_cells (&(WfWalkable){ .cell_size = grid->cell_size * step }, picture, all, pixels);
  for (int i = 0; i < n_pixels; i++)
    counts[get_shade (pixels[i])]++;

  for (int round = 0; round < MAX_GROUNDS; round++) {
    guint commonest = 0;
    Colour colour;

    for (guint shade = 0; shade < N_SHADES; shade++)
      commonest = counts[shade] > counts[commonest] ? shade : commonest;
    if (gather_alike (pixels, all.width, all, get_shade_colour (commonest), &colour) <
        MIN_GROUND_SHARE * n_pixels)
      break;
    for (guint shade = 0; shade < N_SHADES; shade++) {
      if (distance_squared (get_shade_colour (shade), colour) <= SAME_GROUND * SAME_GROUND) {
        ground[shade] = TRUE;
        counts[shade] = 0;
      }
    }
  }
  return ground;
}

static void
measure_row (const guint32 *pixels, int n_pixels, const Colour *colours, guint n_colours, guint8 *distances)
{
  for (int x = 0; x < n_pixels; x++) {
    int least = WF_LIKENESS_FARTHEST * WF_LIKENESS_FARTHEST;

    if (x > 0 && pixels[x] == pixels[x - 1]) {
      distances[x] = distances[x - 1];
      continue;
    }
    for (guint i = 0; i < n_colours; i++)
      least = MIN (least, distance_squared (unpack (pixels[x]), colours[i]));
    distances[x] = (guint8) sqrtf ((float) least);
  }
}

gboolean
wf_likeness_measure (WfWalkable *grid, const WfPicture *picture, const WfWalkableOptions *options,
                     WfProgress *progress, double share, GError **error)
{
  g_autofree Colour *colours = g_new (Colour, options->n_samples);
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) TILE_SIDE * TILE_SIDE);
  g_autofree guint8 *ground_shades = find_ground_shades (grid, picture);

  for (guint i = 0; i < options->n_samples; i++)
    colours[i] = read_sample (grid, picture, options->samples[i]);

  for (int y = 0; y < grid->height; y += TILE_SIDE) {
    for (int x = 0; x < grid->width; x += TILE_SIDE) {
      const cairo_rectangle_int_t tile = { x, y, MIN (TILE_SIDE, grid->width - x),
                                           MIN (TILE_SIDE, grid->height - y) };

      if (wf_progress_cancelled (progress, error))
        return FALSE;
      read_cells (grid, picture, tile, pixels);
      for (gsize row = 0; row < (gsize) tile.height; row++) {
        const guint32 *line = pixels + row * tile.width;
        const gsize start = (y + row) * grid->width + x;

        measure_row (line, tile.width, colours, options->n_samples, grid->cells + start);
        for (int i = 0; i < tile.width; i++)
          grid->ground[start + i] = ground_shades[get_shade (line[i])];
      }
    }
    wf_progress_set (progress, share * y / grid->height);
  }
  return TRUE;
}

/* Leaves out edges, whose blends would fill the valleys between the colours. */
static void
count_flat_cells (const WfWalkable *grid, double *counts)
{
  for (gssize y = 1; y < grid->height - 1; y += 2) {
    for (gssize x = 1; x < grid->width - 1; x += 2) {
      const guint8 *at = grid->cells + y * grid->width + x;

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

/* The path's own colour is a hill in the histogram. The limit lies halfway to the next hill of any size, or
 * in the valley if that hill is broad. */
int
wf_likeness_choose_limit (const WfWalkable *grid)
{
  double counts[WF_LIKENESS_FARTHEST + 1] = { 0 };
  int own = 1;

  count_flat_cells (grid, counts);
  while (own < SAME_COLOUR && count_near (counts, own + 1) > count_near (counts, own))
    own++;

  int valley = own;
  double n_own = 0;

  for (int i = 0; i <= own + FLAT; i++)
    n_own += counts[i];

  for (int rival = own + 1; rival < 2 * LOOSEST_LIMIT; rival++) {
    const double height = count_near (counts, rival);

    if (height < count_near (counts, valley))
      valley = rival;
    if (height > 2 * count_near (counts, valley) &&
        height >= (rival < CLOSE_RIVAL ? 1 : MIN_RIVAL_SHARE) * n_own &&
        height >= count_near (counts, rival + 1)) {
      int limit = rival / 2;

      while (limit != valley &&
             count_near (counts, limit) > 2 * count_near (counts, valley) + count_near (counts, own) / 50)
        limit += limit < valley ? 1 : -1;
      return limit;
    }
  }
  return LOOSEST_LIMIT;
}
