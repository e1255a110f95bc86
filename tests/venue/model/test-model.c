#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

static void
test_ids_stay_unique_at_the_top (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'nodes': [{'id': 2147483647, 'x': 0, 'y': 0}, {'id': 2147483645, 'x': 0, 'y': 0}, {'id': 1, 'x': 0, 'y': 0}]");
  const WfId floor = wf_venue_get_first_floor (venue)->id;

  g_assert_cmpint (wf_edit_add_node (venue, floor, (WfPoint){ 0, 0 }), ==, 2147483646);
  g_assert_cmpint (wf_edit_add_node (venue, floor, (WfPoint){ 0, 0 }), ==, 2);
  wf_test_assert_valid (venue);
}

static void
test_table_grows_with_gaps (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue ("");
  const WfId floor = wf_venue_get_first_floor (venue)->id;

  for (int i = 0; i < 5000; i++) {
    wf_venue_put (venue, WF_ITEM_NODE, &(WfNode){ i * 4096, floor, { i, 0 } });
    if (i % 3 == 2)
      wf_venue_remove (venue, WF_ITEM_NODE, (i - 1) * 4096);
  }
  for (int i = 0; i < 4998; i++) {
    const WfNode *node = wf_venue_get_node (venue, i * 4096);

    g_assert_cmpfloat (node != NULL ? node->at.x : -1, ==, i % 3 == 1 ? -1 : i);
  }
  g_assert_cmpuint (wf_venue_get_n_slots (venue, WF_ITEM_NODE), <=, wf_venue_count (venue, WF_ITEM_NODE) + 1);
}

static void
test_new_place_ids_are_random (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue ("");
  g_autoptr (WfVenue) twin = wf_test_read_venue ("");
  WfPlace place = wf_default_place;

  place.floor = wf_venue_get_first_floor (venue)->id;
  place.name = "Gate";

  const char *first = wf_venue_get_place (venue, wf_venue_put (venue, WF_ITEM_PLACE, &place))->text_id;
  const char *second = wf_venue_get_place (twin, wf_venue_put (twin, WF_ITEM_PLACE, &place))->text_id;

  g_assert_true (g_regex_match_simple ("^[a-z][a-z2-9]{7}$", first, 0, 0));
  g_assert_cmpstr (first, !=, second);
}

static void
test_revisions_follow_real_changes (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 5,0", "1-2{'name':'Mall'}", NULL);
  g_autoptr (WfVenue) snapshot = wf_venue_snapshot (venue);
  WfLink link = *wf_venue_get_link (venue, 1);
  char name[] = "Mall";

  link.name = name;
  wf_venue_put (venue, WF_ITEM_LINK, &link);
  g_assert_true (wf_venue_is_same (venue, snapshot));

  name[0] = 'H';
  wf_venue_put (venue, WF_ITEM_LINK, &link);
  name[0] = 'W';
  g_assert_cmpstr (wf_venue_get_link (venue, 1)->name, ==, "Hall");
  g_assert_false (wf_venue_is_same (venue, snapshot));
  g_assert_cmpuint (wf_venue_get_revision (venue, WF_ITEM_NODE), ==,
                    wf_venue_get_revision (snapshot, WF_ITEM_NODE));
}

static void
assert_refused (WfVenue *venue, WfItemType type, const void *item)
{
  g_autoptr (WfVenue) before = wf_venue_snapshot (venue);

  g_test_expect_message (NULL, G_LOG_LEVEL_CRITICAL, "*wf_venue_put*");
  g_assert_cmpint (wf_venue_put (venue, type, item), ==, WF_NO_ID);
  g_test_assert_expected_messages ();
  g_assert_true (wf_venue_is_same (venue, before));
}

static void
test_refuses_what_no_file_could_hold (void)
{
  static const WfPoint outline[] = { { 0, 0 }, { 1, 0 }, { INFINITY, 1 } };
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 5,0", "1-2", NULL);
  WfFloor floor = *wf_venue_get_first_floor (venue);
  WfLink dangling = *wf_venue_get_link (venue, 1);
  WfLink negative = dangling;
  WfHeader header = wf_default_header;
  WfArea area = wf_default_area;

  floor.scale = 0;
  dangling.to = 9;
  negative.factor = -1;
  header.origin.lat = 50;
  area.floor = floor.id;
  area.outline = (WfRing){ outline, G_N_ELEMENTS (outline) };
  assert_refused (venue, WF_ITEM_FLOOR, &floor);
  assert_refused (venue, WF_ITEM_LINK, &dangling);
  assert_refused (venue, WF_ITEM_LINK, &negative);
  assert_refused (venue, WF_ITEM_HEADER, &header);
  assert_refused (venue, WF_ITEM_AREA, &area);
  assert_refused (venue, WF_ITEM_NODE, &(WfNode){ 3, floor.id, { NAN, 0 } });
}

static void
test_picture_goes_with_its_path (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_read_venue ("'floors': [{'id': 'G', 'picture': {'path': 'a.png', 'width': 40, 'height': 30}}]");
  WfFloor floor = *wf_venue_get_first_floor (venue);

  floor.picture.path = NULL;
  wf_venue_put (venue, WF_ITEM_FLOOR, &floor);
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_FLOOR, floor.id), ==, "'id': 'G'");
}

static void
test_floor_geometry (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'floors': [{'id': 'G', 'level': -2, 'scale': 0.5, 'rotation': 90, 'offset': [100, 10],"
      "            'picture': {'path': 'a.png', 'width': 40, 'height': 30, 'x': 5, 'y': 1, 'rotation': 90}},"
      "           {'id': 'U', 'level': 3, 'elevation': 0, 'scale': 2}]");
  const WfFloor *ground = wf_venue_get_first_floor (venue);
  const WfFloor *upper = wf_venue_find (venue, WF_ITEM_FLOOR, "U");
  const WfBox box = wf_floor_picture_get_box (&ground->picture);

  g_assert_cmpfloat (wf_floor_get_elevation (ground), ==, -8);
  g_assert_cmpfloat (wf_floor_get_elevation (upper), ==, 0);
  g_assert_cmpfloat (wf_point_distance (wf_floor_to_metres (ground, (WfPoint){ 20, 8 }), (WfPoint){ 96, 20 }),
                     <, 1e-9);
  g_assert_cmpfloat (
      wf_point_distance (wf_floor_carry (upper, ground, (WfPoint){ 48, 10 }), (WfPoint){ 20, 8 }), <, 1e-9);
  g_assert_cmpfloat (wf_point_distance ((WfPoint){ box.x0, box.y1 }, (WfPoint){ -25, 41 }), <, 1e-9);
}

static void
test_tags_are_listed_once (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (
      "0,0 5,0", "1-2{'tags':['works','staff']}",
      "'avoid': ['staff'], 'places': [{'id': 'a', 'name': 'A', 'x': 0, 'y': 0, 'tags': ['paid']}]");
  g_autoptr (GPtrArray) tags = wf_query_tags (venue);

  g_ptr_array_add (tags, NULL);
  g_assert_cmpstrv ((GStrv) tags->pdata, ((const char *[]){ "paid", "staff", "works", NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/ids-stay-unique-at-the-top", test_ids_stay_unique_at_the_top);
  g_test_add_func ("/model/table-grows-with-gaps", test_table_grows_with_gaps);
  g_test_add_func ("/model/new-place-ids-are-random", test_new_place_ids_are_random);
  g_test_add_func ("/model/revisions-follow-real-changes", test_revisions_follow_real_changes);
  g_test_add_func ("/model/refuses-what-no-file-could-hold", test_refuses_what_no_file_could_hold);
  g_test_add_func ("/model/picture-goes-with-its-path", test_picture_goes_with_its_path);
  g_test_add_func ("/model/floor-geometry", test_floor_geometry);
  g_test_add_func ("/model/tags-are-listed-once", test_tags_are_listed_once);
  return g_test_run ();
}
