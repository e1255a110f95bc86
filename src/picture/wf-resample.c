#include "picture/wf-resample.h"

#include <math.h>

enum {
  FRACTION_BITS = 28,
  WEIGHT_BITS = 8,

  /* A rotated row crosses many rows of the source, which defeats the processor's own prefetching. So the
   * target is filled in short runs, and each prefetches the pixels of a run further down. */
  RUN_LENGTH_PX = 256,
  LOOK_AHEAD_ROWS = 6,
};

/* A position in the source, with FRACTION_BITS. */
typedef gint64 Fixed;

/* Two pixels, side by side. */
typedef guint8 Pair __attribute__ ((vector_size (8)));
typedef guint16 WidePair __attribute__ ((vector_size (16)));

static Fixed
to_fixed (double value)
{
  return llround (value * (1 << FRACTION_BITS));
}

static inline WidePair
load_pair (const guint32 *pixels)
{
  Pair pair;

  memcpy (&pair, pixels, sizeof pair);
  return __builtin_convertvector(pair, WidePair);
}

static inline WidePair
blend (WidePair a, WidePair b, Fixed position)
{
  const guint16 weight = position >> (FRACTION_BITS - WEIGHT_BITS) & ((1 << WEIGHT_BITS) - 1);

  return ((a << WEIGHT_BITS) + (b - a) * weight) >> WEIGHT_BITS;
}

static inline guint32
interpolate (const guint32 *upper, const guint32 *lower, Fixed x, Fixed y)
{
  const WidePair columns = blend (load_pair (upper), load_pair (lower), y);
  const WidePair right = __builtin_shufflevector (columns, columns, 4, 5, 6, 7, 4, 5, 6, 7);
  const Pair result = __builtin_convertvector(blend (columns, right, x), Pair);
  guint32 pixel;

  memcpy (&pixel, &result, sizeof pixel);
  return pixel;
}

static guint32
sample_edge (const WfBitmap *source, Fixed x, Fixed y)
{
  const gint64 column = x >> FRACTION_BITS, row = y >> FRACTION_BITS;
  const gint64 left = CLAMP (column, 0, source->width - 1), right = CLAMP (column + 1, 0, source->width - 1);
  const guint32 *upper = wf_bitmap_row (source, (int) CLAMP (row, 0, source->height - 1));
  const guint32 *lower = wf_bitmap_row (source, (int) CLAMP (row + 1, 0, source->height - 1));

  if (left == right && upper == lower)
    return upper[left];
  return interpolate ((guint32[]){ upper[left], upper[right] }, (guint32[]){ lower[left], lower[right] }, x,
                      y);
}

static void
sample_run (const WfBitmap *source, Fixed x, Fixed y, Fixed dx, Fixed dy, guint32 *pixels, int count)
{
  const guint32 *first = source->pixels;
  const guint64 width = source->width, height = source->height;
  const gint64 ahead =
      (dx * LOOK_AHEAD_ROWS >> FRACTION_BITS) * source->width - (dy * LOOK_AHEAD_ROWS >> FRACTION_BITS);

  for (int i = 0; i < count; i++, x += dx, y += dy) {
    const guint64 column = x >> FRACTION_BITS, row = y >> FRACTION_BITS;

    if (G_LIKELY (column < width - 1 && row < height - 1)) {
      const guint32 *upper = first + row * width + column;

      __builtin_prefetch (upper + ahead);
      pixels[i] = interpolate (upper, upper + width, x, y);
    } else {
      pixels[i] = sample_edge (source, x, y);
    }
  }
}

void
wf_resample (const WfBitmap *source, WfBitmap *target, const cairo_matrix_t *to_source)
{
  const Fixed dx = to_fixed (to_source->xx), dy = to_fixed (to_source->yx);
  const Fixed row_dx = to_fixed (to_source->xy), row_dy = to_fixed (to_source->yy);

  for (int left = 0; left < target->width; left += RUN_LENGTH_PX) {
    double centre_x = left + 0.5, centre_y = 0.5;

    cairo_matrix_transform_point (to_source, &centre_x, &centre_y);
    const Fixed x = to_fixed (centre_x - 0.5), y = to_fixed (centre_y - 0.5);
    for (int row = 0; row < target->height; row++)
      sample_run (source, x + row * row_dx, y + row * row_dy, dx, dy, wf_bitmap_row (target, row) + left,
                  MIN (RUN_LENGTH_PX, target->width - left));
  }
}
