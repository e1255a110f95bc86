#include <string.h>

#include "publish/site/wf-site-manifest.h"
#include "venue/model/wf-items.h"

static void
test_belongs_to_its_index (void)
{
  g_autoptr (GBytes) index = g_bytes_new_static ("new", 3);
  g_autoptr (GBytes) other = g_bytes_new_static ("old", 3);
  g_autoptr (GPtrArray) places = g_ptr_array_new ();
  WfPlace place = { .text_id = "\"Café\"/1" };

  g_ptr_array_add (places, &place);

  g_autoptr (GBytes) manifest = wf_site_manifest_build (index, places);
  g_autoptr (GHashTable) ids = wf_site_manifest_read_places (manifest, index);

  g_assert_cmpuint (g_hash_table_size (ids), ==, 1);
  g_assert_true (g_hash_table_contains (ids, place.text_id));
  g_assert_null (wf_site_manifest_read_places (manifest, other));
}

static void
test_damaged (void)
{
  static const char *const texts[] = { "", "[]", "null", "{\"places\": [", "{\"places\": []}" };
  g_autoptr (GBytes) index = g_bytes_new_static ("new", 3);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GBytes) manifest = g_bytes_new (texts[i], strlen (texts[i]));

    g_assert_null (wf_site_manifest_read_places (manifest, index));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/manifest/belongs-to-its-index", test_belongs_to_its_index);
  g_test_add_func ("/manifest/damaged", test_damaged);
  return g_test_run ();
}
