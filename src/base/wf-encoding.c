#include "base/wf-encoding.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-error.h"
#include "base/wf-text.h"

#define MAX_DECLARATION_BYTES 256
#define MAX_QUOTED_CHARS 40

typedef struct {
  const char *encoding;
  const char *bytes;
  gsize size;
} ByteOrderMark;

static const ByteOrderMark *
find_mark (const char *data, gsize size)
{
  /* The mark of UTF-32LE starts with that of UTF-16LE, so it comes first. */
  static const ByteOrderMark marks[] = {
    { "UTF-8", "\xef\xbb\xbf", 3 }, { "UTF-32LE", "\xff\xfe\0\0", 4 }, { "UTF-32BE", "\0\0\xfe\xff", 4 },
    { "UTF-16LE", "\xff\xfe", 2 },  { "UTF-16BE", "\xfe\xff", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    if (size >= marks[i].size && memcmp (data, marks[i].bytes, marks[i].size) == 0)
      return &marks[i];
  }
  return NULL;
}

char *
wf_encoding_find_in_xml (GBytes *bytes)
{
  const gsize size = MIN (g_bytes_get_size (bytes), MAX_DECLARATION_BYTES);
  g_autoptr (GMatchInfo) match = NULL;

  /* A declaration that can be read a byte at a time is not in UTF-16, though .NET writes that it is. */
  g_autoptr (GRegex) declaration = g_regex_new (
      "^\\s*<\\?xml\\s[^>]*\\bencoding\\s*=\\s*[\"'](?!(?i)utf-?(?:8|16|32))([A-Za-z0-9._-]+)[\"']",
      G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);

  if (size == 0 || !g_regex_match_full (declaration, g_bytes_get_data (bytes, NULL), (gssize) size, 0,
                                        G_REGEX_MATCH_DEFAULT, &match, NULL))
    return NULL;
  return g_match_info_fetch (match, 1);
}

gboolean
wf_encoding_check_name (const char *encoding, GError **error)
{
  GIConv converter = g_iconv_open ("UTF-8", encoding);
  const gboolean opened = (gintptr) converter != -1;

  if (opened)
    g_iconv_close (converter);

  /* To iconv, an empty name means the locale's encoding. */
  if (opened && g_ascii_isalnum (*encoding))
    return TRUE;

  g_autofree char *valid = g_utf8_make_valid (encoding, -1);
  g_autofree char *name = wf_text_abridge (valid, MAX_QUOTED_CHARS);

  return wf_fail (error, WF_ERROR_UNSUPPORTED,
                  _ ("“%s” is not a known encoding, such as windows-1252, ISO-8859-2 or UTF-16LE"), name);
}

/* Converts @bytes up to the first that is not valid in @encoding. *@n_read is how many were converted. */
static GBytes *
convert (GBytes *bytes, const char *encoding, gsize *n_read)
{
  const char *data = g_bytes_get_data (bytes, n_read);

  if (encoding == NULL || g_ascii_strcasecmp (encoding, "UTF-8") == 0)
    return g_bytes_ref (bytes);

  /* g_convert() gives nothing at a fault but its offset, so a second round takes what lies before. */
  for (int round = 0; round < 2 && *n_read > 0; round++) {
    gsize size = 0;
    char *text = g_convert (data, (gssize) *n_read, "UTF-8", encoding, n_read, &size, NULL);

    if (text != NULL)
      return g_bytes_new_take (text, size);
  }
  *n_read = 0;
  return g_bytes_new_static ("", 0);
}

/* Gives the text before the first fault, and sets @error if there is one. */
static GBytes *
decode (GBytes *bytes, const char *encoding, GError **error)
{
  const ByteOrderMark *mark = find_mark (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  const gsize skipped = mark != NULL ? mark->size : 0;
  g_autoptr (GBytes) body = g_bytes_new_from_bytes (bytes, skipped, g_bytes_get_size (bytes) - skipped);
  gsize n_read = 0;

  if (mark != NULL)
    encoding = mark->encoding;
  else if (encoding != NULL && !wf_encoding_check_name (encoding, error))
    return g_bytes_new_static ("", 0);

  g_autoptr (GBytes) converted = convert (body, encoding, &n_read);
  const gsize size = g_bytes_get_size (converted);
  const char *text = size > 0 ? g_bytes_get_data (converted, NULL) : "";
  const char *end = NULL;
  const gboolean is_valid = g_utf8_validate_len (text, size, &end);
  const gsize length = (gsize) (end - text);
  const char *name = encoding != NULL ? encoding : "UTF-8";
  const WfError code = mark != NULL ? WF_ERROR_INVALID : WF_ERROR_ENCODING;

  if (!is_valid && *end == '\0')
    wf_fail (
        error, code,
        _ ("line %u: the text is not %s (it holds a zero byte, as unmarked UTF-16 does); save it as UTF-8"),
        wf_text_line_at (text, length), name);
  else if (!is_valid || n_read < g_bytes_get_size (body))
    wf_fail (error, code, _ ("line %u: the text is not %s (byte 0x%02X); save it as UTF-8"),
             wf_text_line_at (text, length), name,
             is_valid ? ((const guint8 *) g_bytes_get_data (body, NULL))[n_read] : (guint8) *end);
  return length > 0 ? g_bytes_new_from_bytes (converted, 0, length) : g_bytes_new_static ("", 0);
}

GBytes *
wf_encoding_decode (GBytes *bytes, const char *encoding, GError **error)
{
  GError *fault = NULL;
  g_autoptr (GBytes) text = decode (bytes, encoding, &fault);

  if (fault == NULL)
    return g_steal_pointer (&text);
  g_propagate_error (error, fault);
  return NULL;
}

GBytes *
wf_encoding_decode_start (GBytes *bytes, const char *encoding)
{
  return decode (bytes, encoding, NULL);
}
