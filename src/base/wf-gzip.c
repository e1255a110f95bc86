#include "base/wf-gzip.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "base/wf-error.h"

#define CHUNK_SIZE 65536

static gboolean
is_gzip (const guint8 *data, gsize size)
{
  return size >= 2 && data[0] == 0x1f && data[1] == 0x8b;
}

/* With @out NULL it only measures. A file may hold several streams, one after the other. */
static gboolean
inflate_all (GBytes *bytes, gsize max_size, GByteArray *out, gsize *total, GError **error)
{
  g_autoptr (GZlibDecompressor) inflater = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  gsize left = 0;
  const guint8 *data = g_bytes_get_data (bytes, &left);

  for (*total = 0;;) {
    guint8 chunk[CHUNK_SIZE];
    gsize n_read = 0;
    gsize n_written = 0;
    const GConverterResult result =
        g_converter_convert (G_CONVERTER (inflater), data, left, chunk, sizeof chunk,
                             G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);

    if (result == G_CONVERTER_ERROR)
      return wf_fail (error, WF_ERROR_INVALID, _ ("the compressed data is damaged or cut short"));
    data += n_read;
    left -= n_read;
    *total += n_written;
    if (out != NULL)
      g_byte_array_append (out, chunk, (guint) n_written);
    if (*total > max_size) {
      g_autofree char *limit = g_format_size_full (max_size, G_FORMAT_SIZE_IEC_UNITS);

      return wf_fail (error, WF_ERROR_TOO_LARGE, _ ("uncompressed, it is larger than the limit of %s"),
                      limit);
    }
    if (result == G_CONVERTER_FINISHED && !is_gzip (data, left))
      return TRUE;
    if (result == G_CONVERTER_FINISHED)
      g_converter_reset (G_CONVERTER (inflater));
  }
}

GBytes *
wf_gunzip (GBytes *bytes, gsize max_size, GError **error)
{
  gsize size = 0;

  if (!is_gzip (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    return g_bytes_ref (bytes);
  if (!inflate_all (bytes, max_size, NULL, &size, error))
    return NULL;

  GByteArray *out = g_byte_array_sized_new ((guint) size + 1);

  inflate_all (bytes, max_size, out, &size, NULL);
  return g_byte_array_free_to_bytes (out);
}

GBytes *
wf_gunzip_start (GBytes *bytes, gsize max_size)
{
  if (!is_gzip (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    return g_bytes_ref (bytes);

  GByteArray *out = g_byte_array_sized_new (1);

  inflate_all (bytes, max_size, out, &(gsize){ 0 }, NULL);
  return g_byte_array_free_to_bytes (out);
}

GBytes *
wf_gzip (const GString *content)
{
  g_autoptr (GZlibCompressor) deflater = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (deflater));

  /* Writing to memory cannot fail. */
  g_output_stream_write_all (stream, content->str, content->len, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}
