#include "picture/wf-svg-text.h"

#include "base/wf-encoding.h"
#include "base/wf-file.h"
#include "base/wf-gzip.h"
#include "picture/wf-picture-error.h"

#define MAX_TEXT_MIB 512
#define MAX_TEXT_SIZE ((gsize) MAX_TEXT_MIB * 1024 * 1024)
#define MAX_HEAD_SIZE ((gsize) 256 * 1024)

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
  g_autoptr (GBytes) stored = g_bytes_new_static (head, size);
  g_autoptr (GBytes) bytes = wf_gunzip_start (stored, MAX_HEAD_SIZE);

  /* Only ASCII matters here, and every byte is a character of Latin-1. */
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
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) stored = wf_file_read (path, MAX_TEXT_SIZE, &cause);
  g_autoptr (GBytes) bytes = stored != NULL ? wf_gunzip (stored, MAX_TEXT_SIZE, &cause) : NULL;

  if (g_error_matches (cause, WF_ERROR, WF_ERROR_TOO_LARGE)) {
    wf_fail (error, WF_ERROR_TOO_LARGE, _ ("The SVG file is too large: the limit is %d MiB"), MAX_TEXT_MIB);
    return NULL;
  }
  if (bytes == NULL) {
    wf_picture_fail_damaged (error, "SVG", NULL);
    return NULL;
  }

  g_autofree char *declared = wf_encoding_find_in_xml (bytes);
  g_autoptr (GBytes) utf8 = wf_encoding_decode (bytes, declared, error);

  return utf8 != NULL ? strip_declaration (utf8) : NULL;
}
