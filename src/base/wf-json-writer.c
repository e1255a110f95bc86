#include "base/wf-json-writer.h"

#include <math.h>

#include "base/wf-json.h"
#include "base/wf-number.h"

void
wf_json_begin_value (GString *out, const char *key)
{
  if (out->len > 0 && out->str[out->len - 1] != '{' && out->str[out->len - 1] != '[')
    g_string_append (out, ", ");
  if (key == NULL)
    return;
  g_string_append_c (out, '"');
  g_string_append (out, key);
  g_string_append (out, "\": ");
}

void
wf_json_open_array (GString *out, const char *key)
{
  wf_json_begin_value (out, key);
  g_string_append_c (out, '[');
}

void
wf_json_open_object (GString *out, const char *key)
{
  wf_json_begin_value (out, key);
  g_string_append_c (out, '{');
}

void
wf_json_add_number (GString *out, const char *key, double value)
{
  wf_json_begin_value (out, key);
  if (isfinite (value))
    wf_number_append (out, value);
  else
    g_string_append (out, "null");
}

void
wf_json_add_boolean (GString *out, const char *key, gboolean value)
{
  wf_json_begin_value (out, key);
  g_string_append (out, value ? "true" : "false");
}

void
wf_json_add_text (GString *out, const char *key, const char *value)
{
  wf_json_begin_value (out, key);
  if (value != NULL)
    wf_json_append_text (out, value);
  else
    g_string_append (out, "null");
}

void
wf_json_add_flag (GString *out, const char *key, gboolean value)
{
  if (value)
    wf_json_add_boolean (out, key, TRUE);
}

void
wf_json_add_optional_text (GString *out, const char *key, const char *value)
{
  if (value != NULL)
    wf_json_add_text (out, key, value);
}

void
wf_json_add_texts (GString *out, const char *key, const char *const *texts)
{
  if (texts == NULL)
    return;
  wf_json_open_array (out, key);
  for (; *texts != NULL; texts++)
    wf_json_add_text (out, NULL, *texts);
  g_string_append_c (out, ']');
}
