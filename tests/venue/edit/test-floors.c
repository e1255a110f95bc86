#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-connector.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-floor-edit.h"

/* Floors 1, 2 and 3 by the code's ids, each with one path. The top one is drawn at twice the size. */
#define TOWER                                                                                                        \
  "'floors': [{'id': 'G', 'scale': 1}, {'id': '1', 'level': 1, 'scale': 1}, {'id': '2', 'level': 2, 'scale': 0.5}]," \
  "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 10, 'y': 0},"                                                 \
  "{'id': 3, 'floor': '1', 'x': 0, 'y': 0}, {'id': 4, 'floor': '1', 'x': 10, 'y': 0},"                               \
  "{'id': 5, 'floor': '2', 'x': 0, 'y': 8}, {'id': 6, 'floor': '2', 'x': 40, 'y': 8}],"                              \
  "'links': [{'from': 1, 'to': 2}, {'from': 3, 'to': 4}, {'from': 5, 'to': 6}],"                                     \
  "'places': [{'id': 'p', 'name': 'P', 'x': 0, 'y': 1, 'access': [1, 3]}]"

static void
connect_floors (WfVenue *venue, WfKind kind, WfTravel travel, gsize n_floors)
{
  wf_connector_set (venue, 2,
                    &(WfConnectorSpec){ kind, travel, { (const WfId[]){ 1, 2, 3 }, n_floors }, TRUE, 1 });
  wf_test_assert_valid (venue);
}

static void
test_lift_links_every_pair (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);

  connect_floors (venue, WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, 3);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 3-4 5-8 8-6 7-8 2-4 2-7 4-7");
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_NODE, 7), ==, "'id': 7, 'floor': '2', 'x': 20, 'y': 0");

  g_autoptr (WfVenue) before = wf_venue_snapshot (venue);

  connect_floors (venue, WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, 3);
  g_assert_true (wf_venue_is_same (venue, before));
}

static void
test_lift_changes_as_one_thing (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);

  connect_floors (venue, WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, 2);

  WfLink ride = *wf_connector_find_link (venue, 2);

  ride.name = "North";
  wf_venue_put (venue, WF_ITEM_LINK, &ride);
  connect_floors (venue, WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, 3);
  g_assert_cmpstr (wf_connector_find_link (venue, 7)->name, ==, "North");
  connect_floors (venue, WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, 2);
  g_assert_null (wf_connector_find_link (venue, 7));
  g_assert_cmpint (wf_connector_find_link (venue, 4)->id, ==, ride.id);
}

static void
test_joining_from_a_new_floor_doubles_nothing (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);

  connect_floors (venue, WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, 2);
  wf_connector_set (
      venue, wf_edit_add_node (venue, 3, (WfPoint){ 20, 0 }),
      &(WfConnectorSpec){ WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, { (const WfId[]){ 1, 2, 3 }, 3 }, FALSE, 1 });
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 3-4 5-6 2-4 2-7 4-7");
}

static void
test_landing_is_not_linked_to_a_far_path (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);

  wf_connector_set (
      venue, wf_edit_add_node (venue, 1, (WfPoint){ 50, 0 }),
      &(WfConnectorSpec){ WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, { (const WfId[]){ 1, 2 }, 2 }, TRUE, 1 });
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 3-4 5-6 7-8");
}

static void
test_escalator_links_neighbours (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);

  connect_floors (venue, WF_KIND_ESCALATOR, WF_TRAVEL_DOWN, 3);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 3-4 5-8 8-6 7-8 4>2 7>4");
}

static void
test_add_and_duplicate (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);
  const WfFloorPicture picture = { "/venues/roof.png", 1, 300, 200 };

  g_assert_cmpstr (
      wf_test_show (venue, WF_ITEM_FLOOR, wf_floors_add (venue, 1, &picture)), ==,
      "'id': '3', 'name': 'Floor 3', 'level': 3, 'picture': {'path': 'roof.png', 'width': 300, 'height': 200}");

  const WfId copy = wf_floors_duplicate (venue, 1);

  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_FLOOR, copy), ==,
                   "'id': '4', 'name': 'Floor 4', 'level': 4, 'scale': 1");
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 3-4 5-6 7-8");
  g_assert_cmpstr (wf_venue_get_place (venue, 2)->text_id, !=, "p");
  g_assert_cmpuint (wf_venue_get_place (venue, 2)->access.n, ==, 1);
  g_assert_cmpint (wf_floors_step (venue, copy, 1), ==, WF_NO_ID);
  wf_test_assert_valid (venue);
}

static void
test_move_trades_levels (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);

  wf_floors_move (venue, 3, -1);
  g_assert_cmpint (wf_floors_step (venue, 1, 1), ==, 3);
  g_assert_cmpfloat (wf_venue_get_floor (venue, 3)->level, ==, 1);
  g_assert_cmpint (wf_floors_find_below (venue, 2), ==, 3);
  g_assert_cmpint (wf_floors_find_below (venue, 1), ==, WF_NO_ID);
  wf_test_assert_valid (venue);
}

static void
test_delete_takes_its_links_and_entrances (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);

  connect_floors (venue, WF_KIND_LIFT, WF_TRAVEL_BOTH_WAYS, 3);
  wf_floors_delete (venue, 2);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 5-8 8-6 7-8 2-7");
  g_assert_cmpuint (wf_venue_get_place (venue, 1)->access.n, ==, 1);
  wf_test_assert_valid (venue);
}

static void
test_name_goes_on_every_link (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER);
  WfConnectorSpec spec = { WF_KIND_STAIRS, .floors = { (const WfId[]){ 1, 2, 3 }, 3 }, .reach = 1,
                           .name = "A" };

  connect_floors (venue, WF_KIND_STAIRS, WF_TRAVEL_BOTH_WAYS, 2);
  wf_connector_set (venue, 2, &spec);
  g_assert_cmpstr (wf_connector_find_link (venue, 2)->name, ==, "A");
  g_assert_cmpstr (wf_connector_find_link (venue, 7)->name, ==, "A");
  spec.name = "";
  wf_connector_set (venue, 2, &spec);
  g_assert_null (wf_connector_find_link (venue, 7)->name);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floors/lift-links-every-pair", test_lift_links_every_pair);
  g_test_add_func ("/floors/lift-changes-as-one-thing", test_lift_changes_as_one_thing);
  g_test_add_func ("/floors/joining-from-a-new-floor-doubles-nothing",
                   test_joining_from_a_new_floor_doubles_nothing);
  g_test_add_func ("/floors/escalator-links-neighbours", test_escalator_links_neighbours);
  g_test_add_func ("/floors/add-and-duplicate", test_add_and_duplicate);
  g_test_add_func ("/floors/move-trades-levels", test_move_trades_levels);
  g_test_add_func ("/floors/delete-takes-its-links-and-entrances", test_delete_takes_its_links_and_entrances);
  g_test_add_func ("/floors/name-goes-on-every-link", test_name_goes_on_every_link);
  g_test_add_func ("/floors/landing-is-not-linked-to-a-far-path", test_landing_is_not_linked_to_a_far_path);
  return g_test_run ();
}
