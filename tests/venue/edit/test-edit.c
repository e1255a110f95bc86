#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"
#include "venue/model/wf-floor.h"

#define PLACE(access) "'places': [{'id': 'p', 'name': 'P', 'x': 40, 'y': 30, 'access': [" access "]}]"
#define AREA(access)                                                                                                   \
  "'areas': [{'id': 'a', 'outline': [[0, 0], [9, 0], [0, 9]], 'holes': [[[1, 1], [2, 1], [1, 2]]], 'access': [" access \
  "]}]"

static void
assert_access (WfIds access, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < access.n; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? " " : "", access.ids[i]);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_positions_are_rounded (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue ("");
  const WfId node =
      wf_edit_add_node (venue, wf_venue_get_first_floor (venue)->id, (WfPoint){ 1.0 / 3, -1e30 });

  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_NODE, node), ==,
                   "'id': 1, 'floor': '0', 'x': 0.33, 'y': -1000000000000");
}

static void
test_link_never_doubles (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 1,0 2,0", "1>2", NULL);

  g_assert_cmpint (wf_edit_link (venue, 1, 2), ==, WF_NO_ID);
  g_assert_cmpint (wf_edit_link (venue, 2, 1), ==, WF_NO_ID);
  g_assert_cmpint (wf_edit_link (venue, 3, 3), ==, WF_NO_ID);
  g_assert_cmpint (wf_edit_link (venue, 3, 2), ==, 2);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1>2 3-2");
}

static void
test_split_shares_length_and_time (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 90,0", "1>2{'length':10,'seconds':3,'tags':['t']}", NULL);

  g_assert_cmpint (wf_edit_split_link (venue, 1, (WfPoint){ 30, 7 }), ==, 3);
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_NODE, 3), ==, "'id': 3, 'floor': '0', 'x': 30, 'y': 0");
  g_assert_cmpstr (
      wf_test_show (venue, WF_ITEM_LINK, 1), ==,
      "'id': 1, 'from': 1, 'to': 3, 'oneway': true, 'length': 3.333, 'seconds': 1, 'tags': ['t']");
  g_assert_cmpstr (
      wf_test_show (venue, WF_ITEM_LINK, 2), ==,
      "'id': 2, 'from': 3, 'to': 2, 'oneway': true, 'length': 6.667, 'seconds': 2, 'tags': ['t']");
}

static void
test_split_at_an_end (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0.004,0 90,0", "1-2", NULL);

  g_assert_cmpint (wf_edit_split_link (venue, 1, (WfPoint){ -5, 1 }), ==, 1);
  g_assert_cmpint (wf_edit_split_link (venue, 1, (WfPoint){ 89.999, 1 }), ==, 2);
  wf_edit_split_link_at (venue, 1, 2);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2");
}

static void
test_split_never_doubles (void)
{
  static const char *const cases[][2] = {
    { "1-2", "1-3 3-2" },         { "1-2 3-1", "3-1 3-2" },     { "1-2 2-3", "1-3 2-3" },
    { "1-2 1-3 3-2", "1-3 3-2" }, { "1-2 1>3", "1-3 1>3 3-2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 90,0 30,1", cases[i][0], NULL);

    wf_edit_split_link_at (venue, 1, 3);
    g_assert_cmpstr (wf_test_show_links (venue), ==, cases[i][1]);
  }
}

static void
test_merge_never_doubles_or_loops (void)
{
  static const char *const cases[][2] = {
    { "1-2 1-3 1-1", "2-3" },
    { "1-3 3-2", "3-2" },
    { "1>3 2>3", "2>3" },
    { "1>3 3>2", "2>3 3>2" },
    { "1-3{'kind':'stairs'} 2-3{'kind':'ramp'}", "2-3 2-3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 1,0 5,5", cases[i][0], NULL);

    wf_edit_merge_nodes (venue, 1, 2);
    g_assert_cmpstr (wf_test_show_links (venue), ==, cases[i][1]);
    g_assert_null (wf_venue_get_node (venue, 1));
  }
}

static void
test_merge_hands_on_access (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 1,0 5,5", "", PLACE ("1, 3") ", " AREA ("1, 2"));

  wf_edit_merge_nodes (venue, 1, 2);
  assert_access (wf_venue_get_place (venue, 1)->access, "3 2");
  assert_access (wf_venue_get_area (venue, 1)->access, "2");
  wf_test_assert_valid (venue);
}

static void
test_delete_takes_links_and_access (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("0,0 1,0 2,0 3,0", "1-2 2-3 3-4 2-2", PLACE ("2, 4, 2") ", " AREA ("1"));
  g_autoptr (WfItemSet) items = wf_test_select (WF_ITEM_NODE, "1 2");

  wf_item_set_add (items, WF_ITEM_LINK, 1);
  wf_edit_delete (venue, items);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "3-4");
  assert_access (wf_venue_get_place (venue, 1)->access, "4");
  assert_access (wf_venue_get_area (venue, 1)->access, "");
  wf_test_assert_valid (venue);
}

static void
test_move_moves_each_once (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 1,0 2,0", "1-2 2-3", PLACE ("") ", " AREA (""));
  g_autoptr (WfItemSet) items = wf_test_select (WF_ITEM_NODE, "1");

  for (WfItemType type = WF_ITEM_LINK; type <= WF_ITEM_AREA; type++)
    wf_item_set_add (items, type, 1);
  wf_edit_move (venue, items, (WfPoint){ 10, 0.104 });
  g_assert_true (wf_point_equal (wf_venue_get_node (venue, 1)->at, (WfPoint){ 10, 0.1 }));
  g_assert_true (wf_point_equal (wf_venue_get_node (venue, 2)->at, (WfPoint){ 11, 0.1 }));
  g_assert_true (wf_point_equal (wf_venue_get_node (venue, 3)->at, (WfPoint){ 2, 0 }));
  g_assert_true (wf_point_equal (wf_venue_get_place (venue, 1)->at, (WfPoint){ 50, 30.1 }));
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_AREA, 1), ==,
                   "'id': 'a', 'floor': '0', 'outline': [[10, 0.1], [19, 0.1], [10, 9.1]], "
                   "'holes': [[[11, 1.1], [12, 1.1], [11, 2.1]]]");
}

static void
test_set_access (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 1,0", "", PLACE ("2"));

  wf_edit_set_access (venue, 1, 1, TRUE);
  wf_edit_set_access (venue, 1, 1, TRUE);
  assert_access (wf_venue_get_place (venue, 1)->access, "2 1");
  wf_edit_set_access (venue, 1, 2, FALSE);
  assert_access (wf_venue_get_place (venue, 1)->access, "1");
  g_assert_false (wf_venue_is_access (venue, 2));
}

/* The place is at 40,30 and the slack is 5. */
static void
test_tie (void)
{
  static const struct {
    const char *nodes, *links, *access, *links_after;
  } cases[] = {
    { "0,0 90,0", "1-2", "3", "1-3 3-2" },
    { "0,0 43,0", "1-2", "2", "1-2" },
    { "0,0 44,0 40,60.1 40,99", "1-2 3-4", "2", "1-2 3-4" },
    { "0,0 90,0", "1-2{'kind':'escalator'}", "1", "1-2" },
    { "0,0 90,0 40,20", "1-2", "4", "1-4 4-2" },
    { "0,0 90,0 40,27", "1-2", "3", "1-2" },
    { "500,500", "", "1", "" },
    { "", "", "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = wf_test_sketch (cases[i].nodes, cases[i].links, PLACE (""));

    wf_edit_tie_place (venue, 1, 5);
    assert_access (wf_venue_get_place (venue, 1)->access, cases[i].access);
    g_assert_cmpstr (wf_test_show_links (venue), ==, cases[i].links_after);
  }
}

#define AVOID_STAFF "'avoid': ['staff'], "

static void
test_tie_keeps_to_open_ground (void)
{
  static const struct {
    const char *near_link, *more;
    double y;
  } cases[] = {
    { "3-4", AVOID_STAFF PLACE (""), 32 },
    { "3-4{'tags':['Staff']}", AVOID_STAFF PLACE (""), 0 },
    { "3-4{'tags':['staff']}",
      AVOID_STAFF "'places': [{'id': 'p', 'name': 'P', 'x': 40, 'y': 30, 'tags': ['staff']}]", 32 },
    { "3-4{'tags':['tunnel']}", PLACE (""), 0 },
    { "3-4{'tags':['bridge']}", PLACE (""), 0 },
    { "", "'areas': [{'id': 'a', 'outline': [[0, 40], [90, 40], [90, 60]], 'access': [4]}], " PLACE (""),
      40 },
    { "",
      AVOID_STAFF
      "'areas': [{'id': 'a', 'outline': [[0, 40], [90, 40], [90, 60]], 'access': [4], 'tags': ['staff']}], " PLACE (
          ""),
      0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *links = g_strstrip (g_strconcat ("1-2 ", cases[i].near_link, NULL));
    g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 90,0 0,32 90,32", links, cases[i].more);

    g_assert_cmpfloat (wf_venue_get_node (venue, wf_edit_tie_place (venue, 1, 5))->at.y, ==, cases[i].y);
  }
}

static void
test_place_on_a_closed_path_is_closed (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("0,0 90,0 0,30 90,30", "1-2 3-4{'tags':['staff']}", AVOID_STAFF PLACE (""));

  g_assert_cmpfloat (wf_venue_get_node (venue, wf_edit_tie_place_on_path (venue, 1, 5))->at.y, ==, 30);
  g_assert_cmpstrv (wf_venue_get_place (venue, 1)->tags, ((const char *[]){ "staff", NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/positions-are-rounded", test_positions_are_rounded);
  g_test_add_func ("/edit/link-never-doubles", test_link_never_doubles);
  g_test_add_func ("/edit/split-shares-length-and-time", test_split_shares_length_and_time);
  g_test_add_func ("/edit/split-at-an-end", test_split_at_an_end);
  g_test_add_func ("/edit/split-never-doubles", test_split_never_doubles);
  g_test_add_func ("/edit/merge-never-doubles-or-loops", test_merge_never_doubles_or_loops);
  g_test_add_func ("/edit/merge-hands-on-access", test_merge_hands_on_access);
  g_test_add_func ("/edit/delete-takes-links-and-access", test_delete_takes_links_and_access);
  g_test_add_func ("/edit/move-moves-each-once", test_move_moves_each_once);
  g_test_add_func ("/edit/set-access", test_set_access);
  g_test_add_func ("/edit/tie", test_tie);
  g_test_add_func ("/edit/tie-keeps-to-open-ground", test_tie_keeps_to_open_ground);
  g_test_add_func ("/edit/place-on-a-closed-path-is-closed", test_place_on_a_closed_path_is_closed);
  return g_test_run ();
}
