/* These follow the schema, so they cover a field as soon as it has its row. */

#include <string.h>

#include "formats/wf-formats.h"
#include "support/wf-test-files.h"
#include "support/wf-test-venue.h"
#include "venue/model/wf-fields.h"

/* Gives the field a value that is not its default. FALSE if it is no plain value. */
static gboolean
change_field (const WfField *field, void *item)
{
  static const char *const texts[] = { "one", "two", NULL };

  if (field->type == WF_FIELD_TEXT)
    WF_MEMBER (const char *, item, field->offset) = "Some text";
  else if (field->type == WF_FIELD_TEXTS)
    WF_MEMBER (WfTexts, item, field->offset) = texts;
  else if (field->type == WF_FIELD_BOOLEAN)
    WF_MEMBER (gboolean, item, field->offset) = !WF_MEMBER (gboolean, item, field->offset);
  else if (wf_field_is_number (field))
    WF_MEMBER (double, item, field->offset) = 7.5;
  else
    return FALSE;
  return TRUE;
}

static WfVenue *
export_and_import (const WfVenue *venue, const char *name)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  g_assert_true (wf_format_export (wf_format_for_path (path), venue, &(WfExportOptions){ &(WfRequest){ 0 } },
                                   path, notes, NULL));
  return wf_format_import (NULL, path, &(WfImportOptions){ 0 }, notes, NULL, NULL);
}

static void
check_fields (const char *name, WfItemType type)
{
  const WfSchema *schema = wf_schema_get (type);
  guint n_checked = 0;

  for (const WfField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    g_autoptr (WfVenue) venue = wf_test_sketch (
        "0,0 10,0 20,0 30,0 40,0", "1-2 2-3 3-4 4-5",
        type == WF_ITEM_AREA ? "'areas': [{'id': 'a', 'outline': [[0, 9], [9, 20], [9, 9]]}]"
                             : "'places': [{'id': 'p', 'name': 'P', 'x': 0, 'y': 0, 'access': [1]}]");
    g_autoptr (GArray) ids = wf_venue_list (venue, type);
    const WfId id = g_array_index (ids, WfId, 0);
    WfItem item;

    memcpy (&item, wf_venue_get (venue, type, id), schema->size);
    if (!change_field (field, &item))
      continue;
    wf_venue_put (venue, type, &item);

    g_autoptr (WfVenue) back = export_and_import (venue, name);
    g_autofree char *expected = g_strdup (wf_test_show (venue, type, id));

    g_assert_cmpstr (wf_test_show (back, type, id), ==, expected);
    n_checked++;
  }
  g_assert_cmpuint (n_checked, >=, 2);
}

static void
test_every_field_comes_back (gconstpointer name)
{
  check_fields (name, WF_ITEM_LINK);
  check_fields (name, WF_ITEM_PLACE);
  if (wf_format_for_path (name)->holds_areas)
    check_fields (name, WF_ITEM_AREA);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/columns/node-link", "g.json", test_every_field_comes_back);
  g_test_add_data_func ("/columns/graphml", "g.graphml", test_every_field_comes_back);
  g_test_add_data_func ("/columns/csv", "g.csv", test_every_field_comes_back);
  g_test_add_data_func ("/columns/geojson", "g.geojson", test_every_field_comes_back);
  return g_test_run ();
}
