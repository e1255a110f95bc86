/* Decodes PNG, with libpng, a row at a time. */

#include "picture/wf-raster.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <png.h>

#include "picture/wf-picture-error.h"

/* libpng reports errors by longjmp(), so whatever needs freeing lives here and not on the stack. */
typedef struct {
  png_structp png;
  png_infop info;
  guint8 *row;
  GError **error;
} Reader;

/* The columns and rows that one pass of the file holds. */
typedef struct {
  guint32 x, y, x_spacing, y_spacing;
} Pass;

G_NORETURN static void
error_cb (png_structp png, const char *message)
{
  const Reader *reader = png_get_error_ptr (png);

  wf_picture_fail_damaged (reader->error, "PNG", message);
  png_longjmp (png, 1);
}

static void
warning_cb (png_structp png, const char *message)
{
  /* Warnings are about chunks that do not affect the pixels. */
}

static WfRasterHeader
read_header (const Reader *reader)
{
  png_bytep exif = NULL;
  png_uint_32 exif_size = 0, x_resolution = 0, y_resolution = 0;

  png_set_user_limits (reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_read_info (reader->png, reader->info);
  png_get_eXIf_1 (reader->png, reader->info, &exif_size, &exif);
  png_get_pHYs (reader->png, reader->info, &x_resolution, &y_resolution, NULL);

  return (WfRasterHeader){
    .width = png_get_image_width (reader->png, reader->info),
    .height = png_get_image_height (reader->png, reader->info),
    .orientation = wf_exif_orientation (exif, exif_size),
    .n_pages = 1,
    .x_resolution = x_resolution,
    .y_resolution = y_resolution,
  };
}

static Pass
interlaced_pass (int index)
{
  return (Pass){ PNG_PASS_START_COL (index), PNG_PASS_START_ROW (index), PNG_PASS_COL_OFFSET (index),
                 PNG_PASS_ROW_OFFSET (index) };
}

static gboolean
read_pixels (Reader *reader, WfRaster *raster, const WfRasterHeader *header)
{
  const gboolean interlaced = png_get_interlace_type (reader->png, reader->info) != PNG_INTERLACE_NONE;
  const double n_pixels = (double) header->width * header->height;
  double n_done = 0;

  png_set_expand (reader->png);
  png_set_scale_16 (reader->png);
  png_set_gray_to_rgb (reader->png);
  png_set_add_alpha (reader->png, 0xff, PNG_FILLER_AFTER);
  png_read_update_info (reader->png, reader->info);
  reader->row = g_malloc (png_get_rowbytes (reader->png, reader->info));

  for (int i = 0; i < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); i++) {
    const Pass pass = interlaced ? interlaced_pass (i) : (Pass){ 0, 0, 1, 1 };
    const guint32 count = interlaced ? PNG_PASS_COLS (header->width, i) : header->width;

    for (guint32 y = pass.y; count > 0 && y < header->height; y += pass.y_spacing) {
      png_read_row (reader->png, reader->row, NULL);
      wf_raster_put (raster, pass.x, y, pass.x_spacing, reader->row, count);
      n_done += count;
      if (!wf_raster_advance (raster, n_done / n_pixels, reader->error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
decode (Reader *reader, WfRaster *raster)
{
  if (setjmp (png_jmpbuf (reader->png)) != 0)
    return FALSE;

  const WfRasterHeader header = read_header (reader);
  return wf_raster_begin (raster, &header, reader->error) &&
         (raster->header_only || read_pixels (reader, raster, &header));
}

gboolean
wf_raster_read_png (WfRaster *raster, const char *path, GError **error)
{
  Reader reader = { .error = error };
  FILE *file = g_fopen (path, "rbe");

  if (file == NULL)
    return wf_picture_fail_errno (error, errno);

  reader.png = png_create_read_struct (PNG_LIBPNG_VER_STRING, &reader, error_cb, warning_cb);
  reader.info = png_create_info_struct (reader.png);
  png_init_io (reader.png, file);
  const gboolean ok = reader.info != NULL ? decode (&reader, raster) : wf_picture_fail_errno (error, ENOMEM);

  png_destroy_read_struct (&reader.png, &reader.info, NULL);
  g_free (reader.row);
  fclose (file);
  return ok;
}
