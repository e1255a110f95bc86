#include "base/wf-error.h"
#include "base/wf-gzip.h"
#include "formats/merge/wf-merge.h"
#include "formats/unrecorded.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"

static WfVenue *
merge (const WfVenue *into, WfVenue *imported)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  WfImport import = { .options = &(WfImportOptions){ into },
                      .venue = wf_venue_ref (imported),
                      .notes = notes };

  wf_import_merge (&import);
  wf_test_assert_valid (import.venue);
  return import.venue;
}

static void
test_a_venue_into_itself_adds_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 100; i++) {
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
    g_autoptr (WfVenue) merged = merge (venue, venue);
    g_autofree char *expected = wf_test_write_venue (venue);
    g_autofree char *found = write_unrecorded (merged);

    g_assert_cmpstr (found, ==, expected);
  }
}

static void
test_joins_across_origins (void)
{
  g_autoptr (WfVenue) into =
      wf_test_sketch ("0,0 0,-222.26", "1-2",
                      "'origin': {'lat': 45, 'lon': 7}, 'floors': [{'id': '0', 'scale': 0.5}],"
                      "'places': [{'id': 'p', 'name': 'Ours', 'x': 0, 'y': 0}]");
  g_autoptr (WfVenue) imported = wf_test_sketch (
      "0,0 10,0", "1-2",
      "'attribution': 'Them', 'origin': {'lat': 45.001, 'lon': 7}, 'floors': [{'id': '0', 'scale': 1}],"
      "'places': [{'id': 'p', 'name': 'Theirs', 'x': 10, 'y': 0, 'access': [2]}],"
      "'areas': [{'id': 'a', 'outline': [[0, 0], [10, 0], [10, 10]], 'access': [2]}]");
  g_autoptr (WfVenue) merged = merge (into, imported);

  g_assert_cmpstr (wf_test_show_links (merged), ==, "1-2 2-3");
  g_assert_cmpstr (wf_test_show (merged, WF_ITEM_NODE, 3), ==,
                   "'id': 3, 'floor': '0', 'x': 20, 'y': -222.26");
  g_assert_cmpstr (wf_venue_get_place (merged, 2)->text_id, !=, "p");
  g_assert_cmpint (wf_venue_get_place (merged, 2)->access.ids[0], ==, 3);
  g_assert_cmpfloat (wf_venue_get_area (merged, 1)->outline.points[1].x, ==, 20);
  g_assert_cmpstr (wf_venue_get_header (merged)->attribution, ==, "Them");
}

static void
test_gunzip_is_held_to_the_limit (void)
{
  /* 1,000 times "a". */
  static const guint8 packed[] = { 0x1f, 0x8b, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x03,
                                   0x4b, 0x4c, 0x1c, 0x05, 0xa3, 0x60, 0x14, 0x0c, 0x77, 0x00,
                                   0x00, 0x03, 0xda, 0x38, 0x9a, 0xe8, 0x03, 0x00, 0x00 };
  g_autoptr (GBytes) whole = g_bytes_new_static (packed, sizeof packed);
  g_autoptr (GBytes) cut = g_bytes_new_static (packed, sizeof packed - 10);
  g_autoptr (GBytes) text = wf_gunzip (whole, 1000, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_bytes_get_size (text), ==, 1000);
  g_assert_null (wf_gunzip (whole, 999, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_TOO_LARGE);
  g_clear_error (&error);
  g_assert_null (wf_gunzip (cut, 1000, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merge/a-venue-into-itself-adds-nothing", test_a_venue_into_itself_adds_nothing);
  g_test_add_func ("/merge/joins-across-origins", test_joins_across_origins);
  g_test_add_func ("/merge/gunzip-is-held-to-the-limit", test_gunzip_is_held_to_the_limit);
  return g_test_run ();
}
