/* Decodes JPEG, with libjpeg, a row at a time. */

#include "picture/wf-raster.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

#include "picture/wf-picture-error.h"

#define EXIF_MARKER (JPEG_APP0 + 1)

typedef struct {
  struct jpeg_decompress_struct jpeg;
  struct jpeg_error_mgr errors;
  struct jpeg_progress_mgr monitor;
  jmp_buf escape;
  gboolean end_marker_optional;
  WfRaster *raster;
  GError **error;
} Reader;

G_NORETURN static void
error_cb (j_common_ptr jpeg)
{
  Reader *reader = jpeg->client_data;
  char message[JMSG_LENGTH_MAX];

  jpeg->err->format_message (jpeg, message);
  wf_picture_fail_damaged (reader->error, "JPEG", message);
  longjmp (reader->escape, 1);
}

/* libjpeg only warns about lost data, and carries on in grey. */
static void
message_cb (j_common_ptr jpeg, int level)
{
  const Reader *reader = jpeg->client_data;
  const int code = jpeg->err->msg_code;

  if (code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC || code == JWRN_HUFF_BAD_CODE ||
      (code == JWRN_JPEG_EOF && !reader->end_marker_optional))
    error_cb (jpeg);
}

static void
progress_cb (j_common_ptr jpeg)
{
  Reader *reader = jpeg->client_data;
  const struct jpeg_progress_mgr *monitor = &reader->monitor;
  const double of_pass = (double) monitor->pass_counter / (double) MAX (monitor->pass_limit, 1);

  if (!wf_raster_advance (reader->raster,
                          (monitor->completed_passes + of_pass) / MAX (monitor->total_passes, 1),
                          reader->error))
    longjmp (reader->escape, 1);
}

static WfOrientation
find_orientation (const struct jpeg_decompress_struct *jpeg)
{
  WfOrientation orientation = WF_ORIENTATION_UPRIGHT;

  /* XMP uses the same marker, and may come first. */
  for (jpeg_saved_marker_ptr marker = jpeg->marker_list;
       marker != NULL && orientation == WF_ORIENTATION_UPRIGHT; marker = marker->next)
    orientation = wf_exif_orientation (marker->data, marker->data_length);
  return orientation;
}

/* Adobe's programs, and all that imitate them, store the inks inverted. */
static void
cmyk_to_rgba (guint8 *row, guint32 count, gboolean inverted)
{
  const guint8 flip = inverted ? 0 : 0xff;

  for (guint8 *pixel = row; pixel < row + (gsize) count * 4; pixel += 4) {
    for (int i = 0; i < 3; i++)
      pixel[i] = wf_channel_multiply (pixel[i] ^ flip, pixel[3] ^ flip);
    pixel[3] = 0xff;
  }
}

static void
read_pixels (Reader *reader)
{
  struct jpeg_decompress_struct *jpeg = &reader->jpeg;
  const gboolean cmyk = jpeg->jpeg_color_space == JCS_CMYK || jpeg->jpeg_color_space == JCS_YCCK;

  /* A single Huffman scan complains by itself when it lacks data. Otherwise only the end marker shows that
   * nothing is missing. */
  reader->end_marker_optional = !jpeg_has_multiple_scans (jpeg) && !jpeg->arith_code;
  reader->monitor.progress_monitor = progress_cb;
  jpeg->progress = &reader->monitor;
  jpeg->out_color_space = cmyk ? JCS_CMYK : JCS_EXT_RGBA;
  jpeg_start_decompress (jpeg);

  JSAMPARRAY rows = jpeg->mem->alloc_sarray ((j_common_ptr) jpeg, JPOOL_IMAGE, jpeg->output_width * 4, 1);
  for (guint32 y = 0; y < jpeg->output_height; y++) {
    jpeg_read_scanlines (jpeg, rows, 1);
    if (cmyk)
      cmyk_to_rgba (rows[0], jpeg->output_width, jpeg->saw_Adobe_marker);
    wf_raster_put (reader->raster, 0, y, 1, rows[0], jpeg->output_width);
  }
}

static gboolean
decode (Reader *reader, FILE *file)
{
  struct jpeg_decompress_struct *jpeg = &reader->jpeg;

  if (setjmp (reader->escape) != 0)
    return FALSE;

  jpeg_create_decompress (jpeg);
  jpeg_stdio_src (jpeg, file);
  jpeg_save_markers (jpeg, EXIF_MARKER, G_MAXUINT16);
  jpeg_read_header (jpeg, TRUE);

  const WfRasterHeader header = { jpeg->image_width, jpeg->image_height, find_orientation (jpeg), 1,
                                  jpeg->X_density,   jpeg->Y_density };
  if (!wf_raster_begin (reader->raster, &header, reader->error))
    return FALSE;
  if (!reader->raster->header_only)
    read_pixels (reader);
  return TRUE;
}

gboolean
wf_raster_read_jpeg (WfRaster *raster, const char *path, GError **error)
{
  Reader reader = { .raster = raster, .error = error };
  FILE *file = g_fopen (path, "rbe");

  if (file == NULL)
    return wf_picture_fail_errno (error, errno);

  raster->lossy = TRUE;
  reader.jpeg.client_data = &reader;
  reader.jpeg.err = jpeg_std_error (&reader.errors);
  reader.errors.error_exit = error_cb;
  reader.errors.emit_message = message_cb;
  const gboolean ok = decode (&reader, file);

  jpeg_destroy_decompress (&reader.jpeg);
  fclose (file);
  return ok;
}
