#include "picture/wf-svg-text.h"

#include "base/wf-encoding.h"
#include "picture/wf-picture-error.h"

#define MAX_TEXT_MIB 512
#define MAX_TEXT_SIZE ((gsize) MAX_TEXT_MIB * 1024 * 1024)
#define MAX_HEAD_SIZE ((gsize) 256 * 1024)

/* Appends the content of @stream until it ends or @text is longer than @limit. */
static gboolean
read_stream (GInputStream *stream, gsize limit, GString *text, GError **error)
{
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new (stream);
  g_autoptr (GInputStream) plain = NULL;
  guint8 magic[2] = { 0 };
  char block[16 * 1024];
  gssize size = 0;

  if (g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (buffered), -1, NULL, error) < 0)
    return FALSE;
  g_buffered_input_stream_peek (G_BUFFERED_INPUT_STREAM (buffered), magic, 0, sizeof magic);
  if (magic[0] == 0x1f && magic[1] == 0x8b) {
    g_autoptr (GZlibDecompressor) gunzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    plain = g_converter_input_stream_new (buffered, G_CONVERTER (gunzip));
  } else {
    plain = g_object_ref (buffered);
  }

  while (text->len <= limit && (size = g_input_stream_read (plain, block, sizeof block, NULL, error)) > 0)
    g_string_append_len (text, block, size);
  return size >= 0;
}

/* Without the XML declaration, whose encoding no longer holds. */
static GString *
strip_declaration (GBytes *utf8)
{
  GString *text = g_string_new_len (g_bytes_get_data (utf8, NULL), (gssize) g_bytes_get_size (utf8));
  const char *start = text->str + strspn (text->str, " \t\r\n");

  if (g_str_has_prefix (start, "<?xml") && g_ascii_isspace (start[strlen ("<?xml")]) &&
      strstr (start, "?>") != NULL)
    start = strstr (start, "?>") + 2;
  return g_string_erase (text, 0, start - text->str);
}

static const char *
skip_past (const char *text, const char *end)
{
  const char *found = strstr (text, end);

  return found != NULL ? found + strlen (end) : NULL;
}

const char *
wf_svg_text_skip_tag (const char *text)
{
  while (text != NULL && (text = strpbrk (text, "\"'[>")) != NULL) {
    if (*text == '[' || *text == '>')
      return text + 1;
    text = skip_past (text + 1, *text == '"' ? "\"" : "'");
  }
  return NULL;
}

const char *
wf_svg_text_find_root (const char *text)
{
  while (text != NULL) {
    text += strspn (text, " \t\r\n]>");
    if (g_str_has_prefix (text, "<!--"))
      text = skip_past (text, "-->");
    else if (g_str_has_prefix (text, "<?"))
      text = skip_past (text, "?>");
    else if (g_str_has_prefix (text, "<!"))
      text = wf_svg_text_skip_tag (text);
    else
      return *text == '<' ? text : NULL;
  }
  return NULL;
}

gboolean
wf_svg_text_matches (const char *head, gsize size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (head, (gssize) size, NULL);
  GString *plain = g_string_new (NULL);

  /* A compressed head ends abruptly, which is no fault. */
  read_stream (stream, MAX_HEAD_SIZE, plain, NULL);

  /* Only ASCII matters here, and every byte is a character of Latin-1. */
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (plain);
  g_autoptr (GBytes) utf8 = wf_encoding_decode_start (bytes, "ISO-8859-1");
  g_autoptr (GString) text = strip_declaration (utf8);
  const char *root = wf_svg_text_find_root (text->str);
  if (root == NULL)
    return FALSE;

  g_autofree char *tag = g_strndup (root, strcspn (root, " \t\r\n/>"));
  return g_str_equal (tag, "<svg") || g_str_has_suffix (tag, ":svg");
}

GString *
wf_svg_text_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;

  if (stream == NULL)
    return NULL;
  if (!read_stream (G_INPUT_STREAM (stream), MAX_TEXT_SIZE, text, &cause)) {
    wf_picture_fail_damaged (error, "SVG", cause->message);
    return NULL;
  }
  if (text->len > MAX_TEXT_SIZE) {
    wf_fail (error, WF_ERROR_TOO_LARGE, _ ("The SVG file is too large: the limit is %d MiB"), MAX_TEXT_MIB);
    return NULL;
  }

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&text));
  g_autofree char *declared = wf_encoding_find_in_xml (bytes);
  g_autoptr (GBytes) utf8 = wf_encoding_decode (bytes, declared, error);

  return utf8 != NULL ? strip_declaration (utf8) : NULL;
}
