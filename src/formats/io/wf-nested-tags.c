#include "formats/io/wf-nested-tags.h"

#include <string.h>

#include "base/wf-json-value.h"

static gboolean
may_hold_tags (const char *name)
{
  static const char *const names[] = { "tags",       "other_tags", "all_tags", "osm_tags",
                                       "attributes", "properties", "metadata", "data" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_ascii_strcasecmp (name, names[i]) == 0)
      return TRUE;
  }
  return FALSE;
}

static void
unpack_json (const char *text, WfTagFunc func, gpointer data)
{
  g_auto (WfJsonScanner) scanner = { 0 };
  g_autoptr (GString) scratch = g_string_new (NULL);
  const char *key = NULL;

  wf_json_scanner_init (&scanner, text, strlen (text));
  wf_json_scanner_peek (&scanner);
  wf_json_scanner_enter (&scanner);
  while ((key = wf_json_scanner_next_key (&scanner)) != NULL) {
    g_autofree char *name = g_strdup (key);
    const char *value = wf_json_read_as_text (&scanner, scratch);

    if (value != NULL)
      func (name, value, data);
  }
}

/* Reads a quoted or a bare text into @out, and returns what follows it. */
static const char *
scan_text (const char *at, GString *out)
{
  at += strspn (at, " {},:=>");
  g_string_truncate (out, 0);
  if (*at != '"' && *at != '\'') {
    const gsize length = *at == '[' ? strcspn (at, "]") + (strchr (at, ']') != NULL) : strcspn (at, ",}=");

    g_string_append_len (out, at, (gssize) length);
    return at + length;
  }

  const char quote = *at++;

  for (; *at != '\0' && *at != quote; at++)
    g_string_append_c (out, *at == '\\' && at[1] != '\0' ? *++at : *at);
  return *at != '\0' ? at + 1 : at;
}

/* `"a"=>"b","c"=>"d"` and `{'a': 'b', 'c': 4}` can both be read as a name, a value, a name and so on. */
static void
unpack_pairs (const char *at, WfTagFunc func, gpointer data)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);

  while (*at != '\0') {
    at = scan_text (scan_text (at, name), value);
    if (name->len > 0)
      func (name->str, value->str, data);
  }
}

gboolean
wf_nested_tags_unpack (const char *name, const char *value, WfTagFunc func, gpointer data)
{
  if (!may_hold_tags (name))
    return FALSE;

  const gboolean is_mapping = *value == '{' && strchr (value, ':') != NULL;
  const gboolean is_json = is_mapping && value[1 + strspn (value + 1, " \t\r\n")] == '"';

  if (is_json)
    unpack_json (value, func, data);
  else if (is_mapping || (*value != '[' && strstr (value, "=>") != NULL))
    unpack_pairs (value, func, data);
  else
    return FALSE;
  return TRUE;
}
