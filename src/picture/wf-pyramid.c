#include "picture/wf-pyramid.h"

/* Averages two channels at a time, each in 16 bits of its own. */
static inline guint32
average (guint32 a, guint32 b, guint32 c, guint32 d)
{
  const guint32 red_blue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff) + 0x20002;
  const guint32 green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00) + 0x200;

  return 0xff000000 | (red_blue >> 2 & 0xff00ff) | (green >> 2 & 0xff00);
}

/* An odd last row or column counts twice, so each level is at exactly half the scale and nothing drifts. */
static void
halve_row (const WfBitmap *source, int y, guint32 *row)
{
  const guint32 *upper = wf_bitmap_row (source, 2 * y);
  const guint32 *lower = wf_bitmap_row (source, MIN (2 * y + 1, source->height - 1));
  const gsize n_pairs = source->width / 2, last = source->width - 1;

  for (gsize x = 0; x < n_pairs; x++)
    row[x] = average (upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
  if (source->width % 2 != 0)
    row[n_pairs] = average (upper[last], upper[last], lower[last], lower[last]);
}

gboolean
wf_pyramid_build (WfPyramid *self, WfBitmap *base, double pixels_per_unit, WfProgress *progress,
                  GError **error)
{
  self->levels[0] = *base;
  self->n_levels = 1;
  self->pixels_per_unit = pixels_per_unit;
  base->pixels = NULL;

  for (WfBitmap *source = self->levels; source->width > 1 || source->height > 1; source++) {
    WfBitmap *half = source + 1;

    if (!wf_bitmap_init (half, (source->width + 1) / 2, (source->height + 1) / 2, error))
      return FALSE;
    self->n_levels++;
    for (int y = 0; y < half->height; y++) {
      if (wf_progress_cancelled (progress, error))
        return FALSE;
      halve_row (source, y, wf_bitmap_row (half, y));
    }
  }
  return TRUE;
}

void
wf_pyramid_clear (WfPyramid *self)
{
  while (self->n_levels > 0)
    wf_bitmap_clear (&self->levels[--self->n_levels]);
}
