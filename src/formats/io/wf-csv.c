#include "formats/io/wf-csv.h"

#include <string.h>

/* A basement's id, "-1", is harmless. */
static gboolean
is_negative_integer (const char *text)
{
  return text[0] == '-' && text[1] != '\0' && text[1 + strspn (text + 1, "0123456789")] == '\0';
}

static gboolean
needs_guard (const char *text)
{
  text += strspn (text, "'");
  return *text != '\0' && strchr ("=+-@\t\r", *text) != NULL && !is_negative_integer (text);
}

/* Readers guess the separator and trim spaces, so this goes beyond the RFC. */
static gboolean
needs_quotes (const char *text)
{
  const char *last = g_utf8_find_prev_char (text, text + strlen (text));

  return strpbrk (text, ",;\t\"\r\n") != NULL ||
         (last != NULL &&
          (g_unichar_isspace (g_utf8_get_char (text)) || g_unichar_isspace (g_utf8_get_char (last))));
}

void
wf_csv_append_text (GString *out, const char *text)
{
  const gboolean quoted = needs_quotes (text);

  if (quoted)
    g_string_append_c (out, '"');
  if (needs_guard (text))
    g_string_append_c (out, '\'');
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (out, '"');
    g_string_append_c (out, *text);
  }
  if (quoted)
    g_string_append_c (out, '"');
}

const char *
wf_csv_unguard (const char *cell)
{
  return cell[0] == '\'' && needs_guard (cell) ? cell + 1 : cell;
}
