#include "formats/context/wf-properties.h"

#include <string.h>

#include "base/wf-json-scanner.h"
#include "base/wf-json.h"

#define PROPERTIES "properties"

/* Appends the members of the JSON @object to @others, but for @key, whose value is returned. */
static char *
take_member (const char *object, const char *key, GString *others)
{
  g_auto (WfJsonScanner) json = { 0 };
  GString *found = NULL;
  const char *name = NULL;

  wf_json_scanner_init (&json, object, strlen (object));
  if (wf_json_scanner_peek (&json) != WF_JSON_OBJECT)
    return NULL;
  wf_json_scanner_enter (&json);
  while ((name = wf_json_scanner_next_key (&json)) != NULL) {
    if (found == NULL && g_str_equal (name, key)) {
      wf_json_scanner_copy (&json, found = g_string_new (NULL));
      continue;
    }
    if (others != NULL) {
      wf_json_append_text (g_string_append (others, others->len > 0 ? ", " : ""), name);
      g_string_append (others, ": ");
    }
    wf_json_scanner_copy (&json, others);
  }
  return found != NULL ? g_string_free (found, FALSE) : NULL;
}

static char *
take_properties (const char *extra, GString *others)
{
  g_autofree char *object = g_strconcat ("{", extra != NULL ? extra : "", "}", NULL);

  return take_member (object, PROPERTIES, others);
}

char *
wf_properties_dup (const char *extra, const char *key)
{
  g_autofree char *properties =
      extra != NULL && strstr (extra, key) != NULL ? take_properties (extra, NULL) : NULL;

  return properties != NULL ? take_member (properties, key, NULL) : NULL;
}

char *
wf_properties_set (const char *extra, const char *key, const char *json)
{
  GString *out = g_string_new (NULL);
  g_autoptr (GString) members = g_string_new (NULL);
  g_autofree char *properties = take_properties (extra, out);

  if (properties != NULL)
    g_free (take_member (properties, key, members));
  if (json != NULL) {
    g_auto (WfJsonScanner) value = { 0 };

    /* Spaced as a venue file is, so that saving it again changes nothing. */
    g_string_append_printf (members, "%s\"%s\": ", members->len > 0 ? ", " : "", key);
    wf_json_scanner_init (&value, json, strlen (json));
    wf_json_scanner_copy (&value, members);
  }
  if (members->len > 0)
    g_string_append_printf (out, "%s\"" PROPERTIES "\": {%s}", out->len > 0 ? ", " : "", members->str);
  return g_string_free (out, out->len == 0);
}
