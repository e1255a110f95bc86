#pragma once

/* What the raster decoders have in common. A WfRaster receives pixels from a decoder as they come, and stores
 * them upright and on white, so that a picture is never in memory twice. */

#include "base/wf-progress.h"
#include "picture/wf-bitmap.h"
#include "picture/wf-exif.h"
#include "picture/wf-picture-info.h"

typedef struct {
  /* The request. */
  int page;
  gboolean header_only;
  WfProgress *progress;
  GArray *pages; /* Nullable. A format whose page numbers may have gaps lists them here. */

  /* The result. */
  WfPictureInfo info;
  WfBitmap bitmap;
  gboolean lossy;

  /* The stored pixel (x, y) goes to bitmap.pixels[origin + x * x_step + y * y_step]. */
  gssize origin, x_step, y_step;
} WfRaster;

typedef struct {
  guint32 width, height; /* As stored. */
  WfOrientation orientation;
  int n_pages;
  double x_resolution, y_resolution; /* As stored, in any one unit; 0 if not known. */
  gboolean has_page;                 /* The decoder has checked the page's number itself. */
} WfRasterHeader;

/* A decoder calls this first, and stops there if the request is header_only. */
gboolean wf_raster_begin (WfRaster *self, const WfRasterHeader *header, GError **error);

/* Stores @count RGBA pixels, not premultiplied, in stored row @y, from column @x and @spacing columns apart.
 */
void wf_raster_put (WfRaster *self, guint32 x, guint32 y, guint32 spacing, const guint8 *rgba, guint32 count);

/* Reports the fraction decoded. FALSE if cancelled. */
gboolean wf_raster_advance (WfRaster *self, double fraction, GError **error);

void wf_raster_clear (WfRaster *self);

typedef gboolean (*WfRasterReadFunc) (WfRaster *raster, const char *path, GError **error);

gboolean wf_raster_read_bmp (WfRaster *raster, const char *path, GError **error);
gboolean wf_raster_read_gif (WfRaster *raster, const char *path, GError **error);
gboolean wf_raster_read_jpeg (WfRaster *raster, const char *path, GError **error);
gboolean wf_raster_read_png (WfRaster *raster, const char *path, GError **error);
gboolean wf_raster_read_tiff (WfRaster *raster, const char *path, GError **error);
gboolean wf_raster_read_webp (WfRaster *raster, const char *path, GError **error);

/* The product of two channel values from 0 to 255, on the same scale. */
static inline guint8
wf_channel_multiply (guint a, guint b)
{
  return (guint8) ((a * b + 127) / 255);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfRaster, wf_raster_clear)
