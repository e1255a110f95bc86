#include "publish/site/wf-site-manifest.h"

#include "base/wf-json-tree.h"
#include "venue/model/wf-items.h"

GBytes *
wf_site_manifest_build (GBytes *index, const GPtrArray *places)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, index);
  g_autoptr (json_object) json = wf_json_new_object ();

  wf_json_set_text (json, "index", checksum);

  json_object *ids = wf_json_set_array (json, "places");

  for (guint i = 0; i < places->len; i++)
    json_object_array_add (ids, json_object_new_string (((const WfPlace *) places->pdata[i])->text_id));
  return g_string_free_to_bytes (g_string_append_c (g_string_new (wf_json_print (json)), '\n'));
}

GHashTable *
wf_site_manifest_read_places (GBytes *manifest, GBytes *index)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, index);
  g_autofree char *text = g_strndup (g_bytes_get_data (manifest, NULL), g_bytes_get_size (manifest));
  g_autoptr (json_object) json = text != NULL ? json_tokener_parse (text) : NULL;
  json_object *places = json_object_object_get (json, "places");

  if (g_strcmp0 (json_object_get_string (json_object_object_get (json, "index")), checksum) != 0 ||
      !json_object_is_type (places, json_type_array))
    return NULL;

  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < json_object_array_length (places); i++) {
    const char *id = json_object_get_string (json_object_array_get_idx (places, i));

    if (id != NULL)
      g_hash_table_add (ids, g_strdup (id));
  }
  return ids;
}
