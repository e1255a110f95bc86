#include "base/wf-json-tree.h"

#include <math.h>
#include <string.h>

#include "base/wf-json-scanner.h"
#include "base/wf-number.h"

/* json-c needs unique names, so a repeated key is followed by this mark and a number. The mark is not UTF-8,
 * so no real key holds it. */
#define REPEAT_MARK "\xff"

static int
put (struct printbuf *out, const char *text)
{
  return printbuf_memappend (out, text, (int) strlen (text));
}

static int
print_object_cb (json_object *object, struct printbuf *out, int level, int flags)
{
  g_autoptr (GString) start = g_string_new (NULL);

  put (out, "{");
  json_object_object_foreach (object, name, value) {
    g_autofree char *key = wf_json_dup_key (name);

    wf_json_append_text (start, key);
    put (out, g_string_append (start, ": ")->str);
    put (out, wf_json_print (value));
    g_string_assign (start, ", ");
  }
  return put (out, "}");
}

static int
print_array_cb (json_object *array, struct printbuf *out, int level, int flags)
{
  put (out, "[");
  for (gsize i = 0; i < json_object_array_length (array); i++) {
    put (out, i > 0 ? ", " : "");
    put (out, wf_json_print (json_object_array_get_idx (array, i)));
  }
  return put (out, "]");
}

static int
print_verbatim_cb (json_object *value, struct printbuf *out, int level, int flags)
{
  return put (out, json_object_get_string (value));
}

static json_object *
print_with (json_object *value, json_object_to_json_string_fn *print)
{
  json_object_set_serializer (value, print, NULL, NULL);
  return value;
}

json_object *
wf_json_new_object (void)
{
  return print_with (json_object_new_object (), print_object_cb);
}

json_object *
wf_json_new_array (void)
{
  return print_with (json_object_new_array_ext (1), print_array_cb);
}

json_object *
wf_json_new_number (double value)
{
  if (!isfinite (value))
    return NULL;

  g_autofree char *text = wf_number_to_text (value);

  return json_object_new_double_s (value, text);
}

static json_object *
set (json_object *object, const char *key, json_object *value)
{
  json_object_object_add (object, key, value);
  return value;
}

json_object *
wf_json_set_object (json_object *object, const char *key)
{
  return set (object, key, wf_json_new_object ());
}

json_object *
wf_json_set_array (json_object *object, const char *key)
{
  return set (object, key, wf_json_new_array ());
}

json_object *
wf_json_push_object (json_object *array)
{
  json_object *object = wf_json_new_object ();

  json_object_array_add (array, object);
  return object;
}

void
wf_json_set_number (json_object *object, const char *key, double value)
{
  set (object, key, wf_json_new_number (value));
}

void
wf_json_set_boolean (json_object *object, const char *key, gboolean value)
{
  set (object, key, json_object_new_boolean (value));
}

void
wf_json_set_text (json_object *object, const char *key, const char *value)
{
  set (object, key, value != NULL ? json_object_new_string (value) : NULL);
}

void
wf_json_set_optional_text (json_object *object, const char *key, const char *value)
{
  if (value != NULL)
    wf_json_set_text (object, key, value);
}

const char *
wf_json_print (json_object *value)
{
  return json_object_to_json_string_ext (value, JSON_C_TO_STRING_NOSLASHESCAPE);
}

static json_object *
read_verbatim (WfJsonScanner *scanner)
{
  g_autoptr (GString) json = g_string_new (NULL);

  wf_json_scanner_copy (scanner, json);
  return print_with (json_object_new_string (json->str), print_verbatim_cb);
}

json_object *
wf_json_parse_verbatim (const char *json)
{
  g_auto (WfJsonScanner) scanner = { 0 };

  wf_json_scanner_init (&scanner, json, strlen (json));
  return read_verbatim (&scanner);
}

json_object *
wf_json_parse_object (const char *json)
{
  json_object *object = wf_json_new_object ();
  g_auto (WfJsonScanner) scanner = { 0 };
  const char *lent = NULL;

  if (json == NULL || *json != '{')
    return object;
  wf_json_scanner_init (&scanner, json, strlen (json));
  wf_json_scanner_enter (&scanner);
  while ((lent = wf_json_scanner_next_key (&scanner)) != NULL) {
    g_autofree char *key = g_strdup (lent);

    wf_json_append_member (object, key, read_verbatim (&scanner));
  }
  return object;
}

json_object *
wf_json_parse_members (const char *members)
{
  g_autofree char *json = members != NULL ? g_strconcat ("{", members, "}", NULL) : NULL;

  return wf_json_parse_object (json);
}

char *
wf_json_dup_members (json_object *object)
{
  const char *json = wf_json_print (object);

  return json_object_object_length (object) > 0 ? g_strndup (json + 1, strlen (json) - 2) : NULL;
}

void
wf_json_append_member (json_object *object, const char *key, json_object *value)
{
  g_autofree char *name = g_strdup (key);

  for (int n = json_object_object_length (object); json_object_object_get_ex (object, name, NULL); n++) {
    g_free (name);
    name = g_strdup_printf ("%s" REPEAT_MARK "%d", key, n);
  }
  set (object, name, value);
}

char *
wf_json_dup_key (const char *name)
{
  return g_strndup (name, strcspn (name, REPEAT_MARK));
}
