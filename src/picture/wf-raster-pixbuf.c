/* Decodes the less common formats, GIF and BMP, with gdk-pixbuf. */

#include "picture/wf-raster.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#include "picture/wf-picture-error.h"

typedef struct {
  WfRaster *raster;
  gboolean has_header, has_top_row, has_bottom_row;
  GError *stopped; /* Why the raster wants no more: a refusal, or cancellation. */
} Reader;

static gboolean
wants_more (const Reader *reader)
{
  return reader->stopped == NULL && !(reader->has_header && reader->raster->header_only);
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, gpointer data)
{
  Reader *reader = data;
  const WfRasterHeader header = { width, height, WF_ORIENTATION_UPRIGHT, 1 };

  reader->has_header = TRUE;
  if (reader->stopped == NULL)
    wf_raster_begin (reader->raster, &header, &reader->stopped);

  /* This keeps the loader from allocating the pixels. */
  if (!wants_more (reader))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* The BMP loader takes a file that is cut short without complaint. */
static void
area_updated_cb (GdkPixbufLoader *loader, int x, int y, int width, int height, gpointer data)
{
  Reader *reader = data;

  reader->has_top_row |= y == 0;
  reader->has_bottom_row |= y + height >= reader->raster->bitmap.height;
}

/* Returns whether the loader found nothing wrong. */
static gboolean
feed (Reader *reader, GdkPixbufLoader *loader, FILE *file)
{
  guint8 block[16 * 1024];
  GStatBuf status = { 0 };
  gsize size = 0;

  fstat (fileno (file), &status);
  while (wants_more (reader) && (size = fread (block, 1, sizeof block, file)) > 0) {
    if (!gdk_pixbuf_loader_write (loader, block, size, NULL))
      return FALSE;
    if (wants_more (reader))
      wf_raster_advance (reader->raster, (double) ftell (file) / (double) MAX (status.st_size, 1),
                         &reader->stopped);
  }
  return gdk_pixbuf_loader_close (loader, NULL);
}

static gboolean
put_pixbuf (WfRaster *raster, const GdkPixbuf *pixbuf)
{
  const int width = raster->bitmap.width, height = raster->bitmap.height;

  if (pixbuf == NULL || gdk_pixbuf_get_width (pixbuf) != width || gdk_pixbuf_get_height (pixbuf) != height)
    return FALSE;

  const gsize n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  g_autofree guint8 *rgba = g_malloc_n (width, 4);

  memset (rgba, 0xff, (gsize) width * 4);
  for (int y = 0; y < height; y++) {
    const guint8 *row = gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (gsize x = 0; x < (gsize) width; x++)
      memcpy (rgba + x * 4, row + x * n_channels, n_channels);
    wf_raster_put (raster, 0, y, 1, rgba, width);
  }
  return TRUE;
}

static gboolean
read_as (const char *name, WfRaster *raster, const char *path, GError **error)
{
  g_autofree char *type = g_ascii_strdown (name, -1);
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, NULL);
  Reader reader = { raster };

  if (loader == NULL)
    return wf_fail (error, WF_ERROR_UNSUPPORTED, _ ("This system cannot read %s files"), name);

  FILE *file = g_fopen (path, "rbe");
  if (file == NULL) {
    wf_picture_fail_errno (error, errno);
    gdk_pixbuf_loader_close (loader, NULL);
    return FALSE;
  }
  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &reader);
  g_signal_connect (loader, "area-updated", G_CALLBACK (area_updated_cb), &reader);
  const gboolean intact = feed (&reader, loader, file) && reader.has_top_row && reader.has_bottom_row;
  fclose (file);

  if (reader.stopped != NULL) {
    g_propagate_error (error, reader.stopped);
    return FALSE;
  }
  if (reader.has_header && raster->header_only)
    return TRUE;
  return (intact && put_pixbuf (raster, gdk_pixbuf_loader_get_pixbuf (loader))) ||
         wf_picture_fail_damaged (error, name, NULL);
}

gboolean
wf_raster_read_bmp (WfRaster *raster, const char *path, GError **error)
{
  return read_as ("BMP", raster, path, error);
}

gboolean
wf_raster_read_gif (WfRaster *raster, const char *path, GError **error)
{
  return read_as ("GIF", raster, path, error);
}
