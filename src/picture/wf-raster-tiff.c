/* Decodes a page of a TIFF, with libtiff, a row, tile or band at a time. */

#include "base/wf-array.h"
#include "picture/wf-raster.h"

#include <tiffio.h>

#include "picture/wf-picture-error.h"

/* A header may claim any size of tile or row. This is room for the largest picture in one piece. */
#define MAX_ALLOCATION ((tmsize_t) MIN ((guint64) WF_PICTURE_MAX_PIXELS * 8, G_MAXSSIZE))

typedef struct {
  TIFF *tiff;
  char *first_error; /* The first error that libtiff reported. */
  WfRasterHeader header;
  guint16 photometric, n_bits, n_samples, alpha;

  /* Plain samples are converted here, since libtiff mishandles 16-bit CMYK and most kinds of transparency.
   * For all others this is 0, and the converter is in use. */
  int n_plain_colours;
  TIFFRGBAImage converter;

  guint8 *samples;
  guint32 *rgba;
} Reader;

G_GNUC_PRINTF (4, 0)
static int
error_cb (TIFF *tiff, void *data, const char *module, const char *format, va_list args)
{
  Reader *reader = data;

  if (reader->first_error == NULL)
    reader->first_error = g_strdup_vprintf (format, args);
  return TRUE;
}

static int
warning_cb (TIFF *tiff, void *data, const char *module, const char *format, va_list args)
{
  return TRUE;
}

static gboolean
fail_damaged (const Reader *reader, GError **error)
{
  return wf_picture_fail_damaged (error, "TIFF", reader->first_error);
}

/* Not a reduced copy of another image, nor a mask. */
static gboolean
is_page (TIFF *tiff)
{
  guint32 type = 0;
  guint16 photometric = 0;

  TIFFGetField (tiff, TIFFTAG_SUBFILETYPE, &type);
  TIFFGetField (tiff, TIFFTAG_PHOTOMETRIC, &photometric);
  return (type & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0 && photometric != PHOTOMETRIC_MASK;
}

/* A page's number is that of its image among all of them. */
static gboolean
go_to_page (Reader *reader, const WfRaster *raster, GError **error)
{
  g_autoptr (GArray) pages = raster->pages != NULL ? g_array_ref (raster->pages) : WF_ARRAY_NEW (int);
  const int n_images = (int) TIFFNumberOfDirectories (reader->tiff);

  /* An image that cannot be read gives its error when it is asked for. */
  gboolean is_readable = TRUE;

  for (int number = 1; number <= n_images; number++) {
    is_readable = is_readable && (number == 1 || TIFFReadDirectory (reader->tiff));
    if (!is_readable || is_page (reader->tiff))
      g_array_append_val (pages, number);
  }
  reader->header.n_pages = MAX ((int) pages->len, 1);
  reader->header.has_page = raster->page >= 1 && raster->page <= n_images;
  if (!reader->header.has_page && !wf_picture_check_page (raster->page, reader->header.n_pages, error))
    return FALSE;

  /* A thumbnail may come first. */
  const int number = raster->page == 1 && pages->len > 0 ? g_array_index (pages, int, 0) : raster->page;

  if (n_images <= 1)
    return TRUE;
  g_clear_pointer (&reader->first_error, g_free);
  return TIFFSetDirectory (reader->tiff, number - 1) || fail_damaged (reader, error);
}

static gboolean
read_header (Reader *reader, const char *path, const WfRaster *raster, GError **error)
{
  TIFFOpenOptions *options = TIFFOpenOptionsAlloc ();
  guint16 orientation = WF_ORIENTATION_UPRIGHT;
  float x_resolution = 0, y_resolution = 0;

  TIFFOpenOptionsSetErrorHandlerExtR (options, error_cb, reader);
  TIFFOpenOptionsSetWarningHandlerExtR (options, warning_cb, NULL);
  TIFFOpenOptionsSetMaxSingleMemAlloc (options, MAX_ALLOCATION);
  reader->tiff = TIFFOpenExt (path, "rm", options);
  TIFFOpenOptionsFree (options);
  if (reader->tiff == NULL)
    return fail_damaged (reader, error);

  if (!go_to_page (reader, raster, error))
    return FALSE;

  TIFFGetField (reader->tiff, TIFFTAG_IMAGEWIDTH, &reader->header.width);
  TIFFGetField (reader->tiff, TIFFTAG_IMAGELENGTH, &reader->header.height);
  TIFFGetField (reader->tiff, TIFFTAG_ORIENTATION, &orientation);
  TIFFGetField (reader->tiff, TIFFTAG_XRESOLUTION, &x_resolution);
  TIFFGetField (reader->tiff, TIFFTAG_YRESOLUTION, &y_resolution);
  reader->header.orientation = orientation;
  reader->header.x_resolution = x_resolution;
  reader->header.y_resolution = y_resolution;
  return TRUE;
}

static int
count_plain_colours (const Reader *reader)
{
  guint16 planes = 0, format = 0;

  TIFFGetFieldDefaulted (reader->tiff, TIFFTAG_PLANARCONFIG, &planes);
  TIFFGetFieldDefaulted (reader->tiff, TIFFTAG_SAMPLEFORMAT, &format);
  if (planes != PLANARCONFIG_CONTIG || format != SAMPLEFORMAT_UINT ||
      (reader->n_bits != 8 && reader->n_bits != 16))
    return 0;

  switch (reader->photometric) {
  case PHOTOMETRIC_MINISBLACK:
    return 1;
  case PHOTOMETRIC_RGB:
    return reader->n_samples >= 3 ? 3 : 0;
  case PHOTOMETRIC_SEPARATED:
    return reader->n_samples >= 4 ? 4 : 0;
  default:
    return 0;
  }
}

static gboolean
choose_conversion (Reader *reader, GError **error)
{
  char cause[1024] = "";
  guint16 n_extras = 0;
  const guint16 *extras = NULL;

  TIFFGetField (reader->tiff, TIFFTAG_PHOTOMETRIC, &reader->photometric);
  TIFFGetFieldDefaulted (reader->tiff, TIFFTAG_BITSPERSAMPLE, &reader->n_bits);
  TIFFGetFieldDefaulted (reader->tiff, TIFFTAG_SAMPLESPERPIXEL, &reader->n_samples);
  TIFFGetFieldDefaulted (reader->tiff, TIFFTAG_EXTRASAMPLES, &n_extras, &extras);
  reader->n_plain_colours = count_plain_colours (reader);
  reader->alpha =
      n_extras > 0 && reader->n_samples > reader->n_plain_colours ? extras[0] : EXTRASAMPLE_UNSPECIFIED;
  if (reader->n_plain_colours > 0)
    return TRUE;

  if (!TIFFRGBAImageBegin (&reader->converter, reader->tiff, TRUE, cause))
    return wf_fail (error, WF_ERROR_UNSUPPORTED, _ ("This kind of TIFF file cannot be read (%s)"), cause);
  reader->converter.req_orientation = reader->converter.orientation;
  return TRUE;
}

static inline guint8
plain_sample (const Reader *reader, const guint8 *samples, gsize index)
{
  return reader->n_bits == 8 ? samples[index] : (guint8) ((((const guint16 *) samples)[index] + 128) / 257);
}

static void
premultiplied_onto_white (guint8 *rgba)
{
  for (int i = 0; i < 3; i++)
    rgba[i] = (guint8) MIN (rgba[i] + 255 - rgba[3], 255);
  rgba[3] = 255;
}

static void
convert_plain (const Reader *reader, const guint8 *samples, guint32 count)
{
  const int n_colours = reader->n_plain_colours;
  const gboolean inks = reader->photometric == PHOTOMETRIC_SEPARATED;

  for (gsize x = 0; x < count; x++) {
    const gsize first = x * reader->n_samples;
    guint8 *rgba = (guint8 *) &reader->rgba[x];

    for (int i = 0; i < 3; i++) {
      const guint8 level = plain_sample (reader, samples, first + MIN (i, n_colours - 1));
      rgba[i] =
          inks ? wf_channel_multiply (255 - level, 255 - plain_sample (reader, samples, first + 3)) : level;
    }
    rgba[3] =
        reader->alpha != EXTRASAMPLE_UNSPECIFIED ? plain_sample (reader, samples, first + n_colours) : 255;

    /* Premultiplied ink is already what lies on white paper. */
    if (reader->alpha == EXTRASAMPLE_ASSOCALPHA && inks)
      rgba[3] = 255;
    else if (reader->alpha == EXTRASAMPLE_ASSOCALPHA)
      premultiplied_onto_white (rgba);
  }
}

/* Turns the converter's premultiplied words into opaque bytes. */
static void
unpack (guint32 *pixels, guint32 count)
{
  for (guint32 x = 0; x < count; x++) {
    pixels[x] = GUINT32_TO_LE (pixels[x]);
    premultiplied_onto_white ((guint8 *) &pixels[x]);
  }
}

static void
put_samples (Reader *reader, WfRaster *raster, guint32 x, guint32 y, guint8 *samples, guint32 count)
{
  if (reader->n_plain_colours > 0) {
    convert_plain (reader, samples, count);
  } else {
    reader->converter.put.contig (&reader->converter, reader->rgba, x, y, count, 1, 0, 0, samples);
    unpack (reader->rgba, count);
  }
  wf_raster_put (raster, x, y, 1, (const guint8 *) reader->rgba, count);
}

static gboolean
read_scanlines (Reader *reader, WfRaster *raster, GError **error)
{
  const WfRasterHeader *header = &reader->header;

  reader->samples = g_try_malloc0 (TIFFScanlineSize (reader->tiff));
  reader->rgba = g_new (guint32, header->width);
  for (guint32 y = 0; y < header->height; y++) {
    if (reader->samples == NULL || TIFFReadScanline (reader->tiff, reader->samples, y, 0) < 0)
      return fail_damaged (reader, error);
    put_samples (reader, raster, 0, y, reader->samples, header->width);
    if (!wf_raster_advance (raster, (y + 1.0) / header->height, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_tiles (Reader *reader, WfRaster *raster, GError **error)
{
  const WfRasterHeader *header = &reader->header;
  const tmsize_t size = TIFFTileSize (reader->tiff), stride = TIFFTileRowSize (reader->tiff);
  guint32 tile_width = 0, tile_height = 0;

  TIFFGetField (reader->tiff, TIFFTAG_TILEWIDTH, &tile_width);
  TIFFGetField (reader->tiff, TIFFTAG_TILELENGTH, &tile_height);
  reader->samples = size <= MAX_ALLOCATION ? g_try_malloc0 (size) : NULL;
  reader->rgba = g_new (guint32, header->width);

  for (guint32 top = 0; top < header->height; top += tile_height) {
    for (guint32 left = 0; left < header->width; left += tile_width) {
      if (reader->samples == NULL || TIFFReadTile (reader->tiff, reader->samples, left, top, 0, 0) < 0)
        return fail_damaged (reader, error);
      for (guint32 y = 0; y < MIN (tile_height, header->height - top); y++)
        put_samples (reader, raster, left, top + y, reader->samples + y * stride,
                     MIN (tile_width, header->width - left));
      if (!wf_raster_advance (raster, (double) top / header->height, error))
        return FALSE;
    }
  }
  return TRUE;
}

/* Separate planes and subsampled colours cannot be converted a row at a time. */
static gboolean
read_bands (Reader *reader, WfRaster *raster, GError **error)
{
  const WfRasterHeader *header = &reader->header;
  guint32 band_height = 0;

  TIFFGetFieldDefaulted (reader->tiff, TIFFIsTiled (reader->tiff) ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP,
                         &band_height);
  band_height = CLAMP (band_height, 1, header->height);
  reader->rgba = g_try_new0 (guint32, (gsize) header->width * band_height);

  for (guint32 top = 0; top < header->height; top += band_height) {
    const guint32 n_rows = MIN (band_height, header->height - top);

    reader->converter.row_offset = (int) top;
    if (reader->rgba == NULL || !TIFFRGBAImageGet (&reader->converter, reader->rgba, header->width, n_rows))
      return fail_damaged (reader, error);
    unpack (reader->rgba, header->width * n_rows);
    for (guint32 y = 0; y < n_rows; y++)
      wf_raster_put (raster, 0, top + y, 1, (const guint8 *) (reader->rgba + (gsize) y * header->width),
                     header->width);
    if (!wf_raster_advance (raster, (double) (top + n_rows) / header->height, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_pixels (Reader *reader, WfRaster *raster, GError **error)
{
  if (!choose_conversion (reader, error))
    return FALSE;
  if (reader->n_plain_colours == 0 &&
      (!reader->converter.isContig || reader->converter.photometric == PHOTOMETRIC_YCBCR))
    return read_bands (reader, raster, error);
  return TIFFIsTiled (reader->tiff) ? read_tiles (reader, raster, error)
                                    : read_scanlines (reader, raster, error);
}

gboolean
wf_raster_read_tiff (WfRaster *raster, const char *path, GError **error)
{
  Reader reader = { 0 };
  const gboolean ok = read_header (&reader, path, raster, error) &&
                      wf_raster_begin (raster, &reader.header, error) &&
                      (raster->header_only || read_pixels (&reader, raster, error));

  TIFFRGBAImageEnd (&reader.converter);
  g_clear_pointer (&reader.tiff, TIFFClose);
  g_free (reader.first_error);
  g_free (reader.samples);
  g_free (reader.rgba);
  return ok;
}
