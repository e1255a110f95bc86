#include "base/wf-json.h"

#include <math.h>

#include "base/wf-number.h"

json_object *
wf_json_new_number (double value)
{
  if (!isfinite (value))
    return NULL;

  g_autofree char *text = wf_number_to_text (value);

  return json_object_new_double_s (value, text);
}

json_object *
wf_json_new_text (const char *text)
{
  return text != NULL ? json_object_new_string (text) : NULL;
}

void
wf_json_append (GString *out, json_object *value)
{
  g_string_append (out, json_object_to_json_string_ext (value, JSON_C_TO_STRING_NOSLASHESCAPE));
}

void
wf_json_append_text (GString *out, const char *text)
{
  const char *at = text;

  while ((guint8) *at >= ' ' && *at != '"' && *at != '\\')
    at++;
  if (*at == '\0') {
    g_string_append_c (out, '"');
    g_string_append_len (out, text, at - text);
    g_string_append_c (out, '"');
  } else {
    g_autoptr (json_object) value = json_object_new_string (text);

    wf_json_append (out, value);
  }
}
