/* The less common formats, GIF and BMP, which gdk-pixbuf decodes in one go. */

#include "picture/wf-raster.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "picture/wf-picture-error.h"

static void
put_pixbuf (WfRaster *raster, const GdkPixbuf *pixbuf)
{
  const int width = gdk_pixbuf_get_width (pixbuf);
  const gsize n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  g_autofree guint8 *rgba = g_malloc_n (width, 4);

  memset (rgba, 0xff, (gsize) width * 4);
  for (int y = 0; y < gdk_pixbuf_get_height (pixbuf); y++) {
    const guint8 *row = gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (gsize x = 0; x < (gsize) width; x++)
      memcpy (rgba + x * 4, row + x * n_channels, n_channels);
    wf_raster_put (raster, 0, y, 1, rgba, width);
  }
}

gboolean
wf_raster_read_pixbuf (WfRaster *raster, const char *path, GError **error)
{
  static const char name[] = "GIF/BMP";
  int width = 0, height = 0;

  if (gdk_pixbuf_get_file_info (path, &width, &height) == NULL || width < 0 || height < 0)
    return wf_picture_fail_damaged (error, name, NULL);
  if (!wf_raster_begin (raster, &(WfRasterHeader){ width, height, WF_ORIENTATION_UPRIGHT, 1 }, error))
    return FALSE;
  if (raster->header_only)
    return TRUE;

  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file (path, &cause);
  if (pixbuf == NULL || gdk_pixbuf_get_width (pixbuf) != width || gdk_pixbuf_get_height (pixbuf) != height)
    return wf_picture_fail_damaged (error, name, cause != NULL ? cause->message : NULL);

  put_pixbuf (raster, pixbuf);
  return wf_raster_advance (raster, 1, error);
}
