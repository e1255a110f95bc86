#include "formats/wf-json-writer.h"

#include <math.h>

#include "base/wf-json.h"
#include "base/wf-number.h"

void
wf_json_begin_element (GString *out)
{
  const char last = out->str[out->len - 1];

  if (last != '{' && last != '[')
    g_string_append (out, ", ");
}

void
wf_json_begin_member (GString *out, const char *key)
{
  wf_json_begin_element (out);
  g_string_append_c (out, '"');
  g_string_append (out, key);
  g_string_append (out, "\": ");
}

void
wf_json_add_number (GString *out, const char *key, double value)
{
  wf_json_begin_member (out, key);
  if (isfinite (value))
    wf_number_append (out, value);
  else
    g_string_append (out, "null");
}

void
wf_json_add_boolean (GString *out, const char *key, gboolean value)
{
  wf_json_begin_member (out, key);
  g_string_append (out, value ? "true" : "false");
}

void
wf_json_add_text (GString *out, const char *key, const char *value)
{
  wf_json_begin_member (out, key);
  if (value != NULL)
    wf_json_append_text (out, value);
  else
    g_string_append (out, "null");
}
