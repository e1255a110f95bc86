#include "base/wf-json.h"

void
wf_json_append_text (GString *out, const char *text)
{
  const char *at = text;

  /* Nearly every text needs no escaping, and a json-c object for each would slow a save. */
  while ((guint8) *at >= ' ' && *at != '"' && *at != '\\')
    at++;
  if (*at == '\0') {
    g_string_append_c (out, '"');
    g_string_append_len (out, text, at - text);
    g_string_append_c (out, '"');
  } else {
    g_autoptr (json_object) value = json_object_new_string (text);

    g_string_append (out, json_object_to_json_string_ext (value, JSON_C_TO_STRING_NOSLASHESCAPE));
  }
}
