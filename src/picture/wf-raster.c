#include "picture/wf-raster.h"

#include <math.h>

#include "picture/wf-picture-error.h"

/* The rest of the progress is for the pyramid. */
#define DECODING_SHARE 0.9

/* Resolutions that are closer than this differ by rounding, and those further apart by mistake. */
#define MIN_PIXEL_ASPECT 1.005
#define MAX_PIXEL_ASPECT 16

static gboolean
check_size (const WfRasterHeader *header, GError **error)
{
  if (header->width == 0 || header->height == 0)
    return wf_fail (error, WF_ERROR_INVALID, _ ("The picture has no pixels"));
  return wf_picture_check_pixels (header->width, header->height, error);
}

static void
lay_out (WfRaster *self, WfOrientation orientation)
{
  const gboolean sideways = orientation >= WF_ORIENTATION_TRANSPOSE;
  const gboolean from_right =
      orientation == WF_ORIENTATION_MIRROR || orientation == WF_ORIENTATION_HALF_TURN ||
      orientation == WF_ORIENTATION_CLOCKWISE || orientation == WF_ORIENTATION_TRANSVERSE;
  const gboolean from_bottom =
      orientation == WF_ORIENTATION_FLIP || orientation == WF_ORIENTATION_HALF_TURN ||
      orientation == WF_ORIENTATION_ANTICLOCKWISE || orientation == WF_ORIENTATION_TRANSVERSE;
  const gssize width = self->bitmap.width;
  const gssize across = from_right ? -1 : 1;
  const gssize down = from_bottom ? -width : width;

  self->origin = (from_right ? width - 1 : 0) + (from_bottom ? (self->bitmap.height - 1) * width : 0);
  self->x_step = sideways ? down : across;
  self->y_step = sideways ? across : down;
}

/* Lengthens the side that has the lower resolution. */
static void
restore_proportions (WfPictureInfo *info, double across, double down)
{
  const double aspect = across > 0 && down > 0 ? MAX (across / down, down / across) : 1;
  double *side = across > down ? &info->height : &info->width;

  if (aspect >= MIN_PIXEL_ASPECT && aspect <= MAX_PIXEL_ASPECT)
    *side = round (*side * aspect);
}

gboolean
wf_raster_begin (WfRaster *self, const WfRasterHeader *header, GError **error)
{
  if ((!header->has_page && !wf_picture_check_page (self->page, header->n_pages, error)) ||
      !check_size (header, error))
    return FALSE;

  const gboolean sideways = header->orientation >= WF_ORIENTATION_TRANSPOSE;
  const int width = (int) (sideways ? header->height : header->width);
  const int height = (int) (sideways ? header->width : header->height);

  self->info =
      (WfPictureInfo){ width, height, header->n_pages, .stored_width = width, .stored_height = height };
  restore_proportions (&self->info, sideways ? header->y_resolution : header->x_resolution,
                       sideways ? header->x_resolution : header->y_resolution);
  if (self->header_only)
    return TRUE;
  if (!wf_raster_advance (self, 0, error) || !wf_bitmap_init (&self->bitmap, width, height, error))
    return FALSE;
  lay_out (self, header->orientation);
  return TRUE;
}

static inline guint32
on_white (const guint8 *rgba)
{
  const guint alpha = rgba[3];

  if (G_LIKELY (alpha == 255))
    return 0xff000000 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
  return 0xffffffff - (wf_channel_multiply (255 - rgba[0], alpha) << 16 |
                       wf_channel_multiply (255 - rgba[1], alpha) << 8 |
                       wf_channel_multiply (255 - rgba[2], alpha));
}

void
wf_raster_put (WfRaster *self, guint32 x, guint32 y, guint32 spacing, const guint8 *rgba, guint32 count)
{
  guint32 *first =
      self->bitmap.pixels + (self->origin + (gssize) x * self->x_step + (gssize) y * self->y_step);
  const gssize step = self->x_step * (gssize) spacing;

  for (gssize i = 0; i < (gssize) count; i++)
    first[i * step] = on_white (rgba + 4 * i);
}

gboolean
wf_raster_advance (WfRaster *self, double fraction, GError **error)
{
  wf_progress_set (self->progress, fraction * DECODING_SHARE);
  return !wf_progress_cancelled (self->progress, error);
}

void
wf_raster_clear (WfRaster *self)
{
  wf_bitmap_clear (&self->bitmap);
}
