/* Decodes the first frame of a WebP, with libwebp. */

#include "picture/wf-raster.h"

#include <webp/decode.h>
#include <webp/demux.h>

#include "picture/wf-picture-error.h"

/* How many bytes are decoded between two looks at the progress. */
#define STEP_SIZE ((gsize) 16 * 1024)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WebPDemuxer, WebPDemuxDelete)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WebPIDecoder, WebPIDelete)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WebPIterator, WebPDemuxReleaseIterator)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WebPChunkIterator, WebPDemuxReleaseChunkIterator)

static WfRasterHeader
read_header (const WebPDemuxer *demuxer)
{
  g_auto (WebPChunkIterator) exif = { 0 };

  WebPDemuxGetChunk (demuxer, "EXIF", 1, &exif);
  return (WfRasterHeader){
    .width = WebPDemuxGetI (demuxer, WEBP_FF_CANVAS_WIDTH),
    .height = WebPDemuxGetI (demuxer, WEBP_FF_CANVAS_HEIGHT),
    .orientation = wf_exif_orientation (exif.chunk.bytes, exif.chunk.size),
    .n_pages = 1,
  };
}

static gboolean
decode_frame (WfRaster *raster, const WebPData *data, const WfBitmap *rgba, GError **error)
{
  const int stride = rgba->width * 4;
  g_autoptr (WebPIDecoder) decoder =
      WebPINewRGB (MODE_RGBA, (guint8 *) rgba->pixels, (gsize) stride * rgba->height, stride);
  VP8StatusCode status = VP8_STATUS_SUSPENDED;

  for (gsize size = 0; status == VP8_STATUS_SUSPENDED && size < data->size;) {
    size = MIN (size + STEP_SIZE, data->size);
    status = WebPIUpdate (decoder, data->bytes, size);
    if (!wf_raster_advance (raster, (double) size / (double) data->size, error))
      return FALSE;
  }
  return status == VP8_STATUS_OK || wf_picture_fail_damaged (error, "WebP", NULL);
}

static gboolean
read_first_frame (WfRaster *raster, const WebPDemuxer *demuxer, const WfRasterHeader *header, GError **error)
{
  g_auto (WebPIterator) frame = { 0 };
  g_auto (WfBitmap) scratch = { 0 };

  if (!WebPDemuxGetFrame (demuxer, 1, &frame))
    return wf_picture_fail_damaged (error, "WebP", NULL);

  /* libwebp needs room for the whole frame. If no pixel has to move, the result itself can be that room. */
  const gboolean in_place = header->orientation == WF_ORIENTATION_UPRIGHT &&
                            frame.width == raster->bitmap.width && frame.height == raster->bitmap.height;
  const WfBitmap *rgba = in_place ? &raster->bitmap : &scratch;

  if (!in_place) {
    if (!wf_bitmap_init (&scratch, frame.width, frame.height, error))
      return FALSE;
    wf_bitmap_fill_white (&raster->bitmap);
  }
  if (!decode_frame (raster, &frame.fragment, rgba, error))
    return FALSE;
  for (int y = 0; y < frame.height; y++)
    wf_raster_put (raster, frame.x_offset, frame.y_offset + y, 1, (const guint8 *) wf_bitmap_row (rgba, y),
                   frame.width);
  return TRUE;
}

gboolean
wf_raster_read_webp (WfRaster *raster, const char *path, GError **error)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (!g_file_get_contents (path, &contents, &size, error))
    return FALSE;

  g_autoptr (WebPDemuxer) demuxer = WebPDemux (&(WebPData){ (const guint8 *) contents, size });
  if (demuxer == NULL)
    return wf_picture_fail_damaged (error, "WebP", NULL);

  const WfRasterHeader header = read_header (demuxer);
  return wf_raster_begin (raster, &header, error) &&
         (raster->header_only || read_first_frame (raster, demuxer, &header, error));
}
