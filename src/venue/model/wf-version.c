#include "venue/model/wf-version.h"

#include <string.h>

#include "base/wf-json-scanner.h"
#include "base/wf-json.h"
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

/* The members are copied by the scanner, since json-c would round their numbers and drop repeated keys. */
typedef struct {
  WfJsonScanner json;
  GString *properties;
  GHashTable *taken; /* The keys in `properties`. */
} Mover;

static void
copy_member (Mover *self, GString *out, const char *key)
{
  if (out->len > 0)
    g_string_append (out, ", ");
  wf_json_append_text (out, key);
  g_string_append (out, ": ");
  wf_json_scanner_copy (&self->json, out);
}

static void
copy_properties (Mover *self)
{
  const char *key = NULL;

  if (wf_json_scanner_peek (&self->json) != WF_JSON_OBJECT) {
    wf_json_scanner_copy (&self->json, NULL);
    return;
  }
  wf_json_scanner_enter (&self->json);
  while ((key = wf_json_scanner_next_key (&self->json)) != NULL) {
    g_hash_table_add (self->taken, g_strdup (key));
    copy_member (self, self->properties, key);
  }
}

static void
move_member (Mover *self, const char *key)
{
  char *name = g_strdup (key);

  for (guint n = 2; g_hash_table_contains (self->taken, name); n++) {
    g_free (name);
    name = g_strdup_printf ("%s_%u", key, n);
  }
  copy_member (self, self->properties, name);
  g_hash_table_add (self->taken, name);
}

static void
start_scanning (Mover *self, const char *object)
{
  wf_json_scanner_init (&self->json, object, strlen (object));
  wf_json_scanner_peek (&self->json);
  wf_json_scanner_enter (&self->json);
}

char *
wf_version_move_reserved (const WfSchema *schema, const char *extra)
{
  if (extra == NULL || schema->reserved == NULL)
    return NULL;

  g_autofree char *object = g_strconcat ("{", extra, "}", NULL);
  g_autoptr (GString) members = g_string_new (NULL);
  g_autoptr (GString) properties = g_string_new (NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Mover self = { .properties = properties, .taken = taken };
  const char *key = NULL;
  gboolean moved = FALSE;

  /* What is in `properties` keeps its name, so it is copied first. */
  for (start_scanning (&self, object); (key = wf_json_scanner_next_key (&self.json)) != NULL;) {
    if (g_str_equal (key, "properties"))
      copy_properties (&self);
    else if (!wf_texts_contain (schema->reserved, key))
      copy_member (&self, members, key);
    else
      wf_json_scanner_copy (&self.json, NULL);
  }
  wf_json_scanner_clear (&self.json);
  for (start_scanning (&self, object); (key = wf_json_scanner_next_key (&self.json)) != NULL;) {
    if (wf_texts_contain (schema->reserved, key)) {
      move_member (&self, key);
      moved = TRUE;
    } else {
      wf_json_scanner_copy (&self.json, NULL);
    }
  }
  wf_json_scanner_clear (&self.json);
  return moved ? g_strdup_printf ("%s%s\"properties\": {%s}", members->str, members->len > 0 ? ", " : "",
                                  properties->str)
               : NULL;
}
