#include "venue/model/wf-version.h"

#include <string.h>

#include "base/wf-json-tree.h"
#include "base/wf-text.h"

static gboolean
is_used (const WfVenue *venue, WfItemType type, const WfField *field)
{
  WF_FOREACH (void, item, venue, type) {
    if (!wf_field_equal (field, item, wf_schema_get (type)->defaults))
      return TRUE;
  }
  return FALSE;
}

int
wf_version_find (const WfVenue *venue)
{
  int version = 1;

  for (WfItemType type = 0; type < WF_N_ITEM_TYPES; type++) {
    const WfSchema *schema = wf_schema_get (type);

    for (guint i = 0; i < schema->n_fields; i++) {
      if (schema->fields[i].since > version && is_used (venue, type, &schema->fields[i]))
        version = schema->fields[i].since;
    }
  }
  return version;
}

static gboolean
mentions_any (const char *extra, WfTexts keys)
{
  for (; extra != NULL && keys != NULL && *keys != NULL; keys++) {
    if (strstr (extra, *keys) != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
append_members (json_object *object, const char *json)
{
  g_autoptr (json_object) members = wf_json_parse_object (json);

  json_object_object_foreach (members, name, value) {
    g_autofree char *key = wf_json_dup_key (name);

    wf_json_append_member (object, key, json_object_get (value));
  }
}

static void
add_under_free_name (json_object *object, const char *key, json_object *value)
{
  g_autofree char *name = g_strdup (key);

  for (guint n = 2; json_object_object_get_ex (object, name, NULL); n++) {
    g_free (name);
    name = g_strdup_printf ("%s_%u", key, n);
  }
  json_object_object_add (object, name, json_object_get (value));
}

char *
wf_version_move_reserved (const WfSchema *schema, const char *extra)
{
  if (!mentions_any (extra, schema->reserved))
    return NULL;

  /* Not json_tokener_parse(), which would change the user's large integers and repeated keys. */
  g_autoptr (json_object) members = wf_json_parse_members (extra);
  g_autoptr (json_object) kept = wf_json_new_object ();
  g_autoptr (json_object) reserved = wf_json_new_object ();
  g_autoptr (json_object) properties = wf_json_new_object ();

  json_object_object_foreach (members, name, value) {
    g_autofree char *key = wf_json_dup_key (name);

    if (g_str_equal (key, "properties"))
      append_members (properties, json_object_get_string (value));
    else
      json_object_object_add (wf_texts_contain (schema->reserved, key) ? reserved : kept, name,
                              json_object_get (value));
  }
  if (json_object_object_length (reserved) == 0)
    return NULL;

  /* These go last, so that what is in `properties` already keeps its name. */
  json_object_object_foreach (reserved, moved_name, moved_value) {
    g_autofree char *key = wf_json_dup_key (moved_name);

    add_under_free_name (properties, key, moved_value);
  }
  json_object_object_add (kept, "properties", g_steal_pointer (&properties));
  return wf_json_dup_members (kept);
}
