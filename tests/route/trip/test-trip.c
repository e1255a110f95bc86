#include "support/wf-test-route.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-edit.h"

static WfVenue *
sketch_street (void)
{
  return wf_test_sketch (
      "0,0 10,0 20,0 30,0 40,0 50,0 10,9", "1-2 2-3 3-4 4-5 5-6 2-7{'tags':['staff']}",
      "'avoid': ['staff'], 'places': ["
      "{'id': 'gate', 'name': 'Gate', 'x': 3, 'y': 4, 'access': [1]},"
      "{'id': 'hall', 'name': 'Hall', 'x': 0, 'y': 0, 'access': [5, 3]},"
      "{'id': 'loose', 'name': 'Loose', 'x': 0, 'y': 0},"
      "{'id': 'shut', 'name': 'A', 'category': 'rest room', 'x': 0, 'y': 0, 'access': [2], 'tags': ['staff']},"
      "{'id': 'steps', 'name': 'B', 'category': 'Rest  Room ', 'x': 0, 'y': 0, 'access': [3], 'step_free': false},"
      "{'id': 'far', 'name': 'C', 'category': 'rést room', 'x': 0, 'y': 0, 'access': [6]}]");
}

static void
test_best_entrance (void)
{
  g_autoptr (WfVenue) venue = sketch_street ();

  wf_test_assert_route (venue, NULL, "gate>hall", "1 2 3");
  wf_test_assert_route (venue, NULL, "far>hall", "6 5");
  wf_test_assert_route (venue, NULL, "gate>loose", "none");
}

static void
test_legs_end_to_end (void)
{
  g_autoptr (WfVenue) venue = sketch_street ();
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "gate>node:2>hall>far");

  g_assert_cmpuint (trip->legs->len, ==, 3);
  g_assert_cmpstr (wf_test_show_route (trip->route), ==, "1 2 3 5 6");
  g_assert_cmpint (wf_route_get_waypoint (trip->route, 3)->link, ==, WF_NO_ID);
  g_assert_cmpfloat (wf_route_get_waypoint (trip->route, 3)->metres, ==, 20);
  g_assert_cmpfloat (trip->route->metres, ==, 30);
  g_assert_cmpfloat_with_epsilon (trip->route->seconds, 30 / 1.35, 1e-9);
}

static void
test_ends_at_the_failed_leg (void)
{
  g_autoptr (WfVenue) venue = sketch_street ();
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "gate>hall>node:7>far");

  g_assert_null (trip->route);
  g_assert_cmpuint (trip->legs->len, ==, 2);
  g_assert_nonnull (g_array_index (trip->legs, WfLeg, 0).route);
  g_assert_null (g_array_index (trip->legs, WfLeg, 1).route);
}

static void
test_nearest_of_a_category (void)
{
  g_autoptr (WfVenue) venue = sketch_street ();
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "gate>category:rest room>node:6");
  const WfStop chosen = { WF_STOP_PLACE, wf_test_find (venue, WF_ITEM_PLACE, "steps") };

  g_assert_true (wf_stop_equal (&g_array_index (trip->legs, WfLeg, 0).to, &chosen));
  g_assert_cmpstr (wf_test_show_route (g_array_index (trip->legs, WfLeg, 1).route), ==, "3 4 5 6");
  wf_test_assert_route (venue, &(WfRequest){ .step_free = TRUE }, "gate>category:rest room", "1 2 3 4 5 6");
  wf_test_assert_route (venue, &(WfRequest){ .allow_every_tag = TRUE }, "gate>category:rest room", "1 2");
  wf_test_assert_route (venue, NULL, "category:rest room>gate", "3 2 1");
}

static void
test_closed_places (void)
{
  g_autoptr (WfVenue) venue = sketch_street ();

  wf_test_assert_route (venue, NULL, "gate>shut", "none");
  wf_test_assert_route (venue, NULL, "shut>gate", "2 1");
  wf_test_assert_route (venue, &(WfRequest){ .step_free = TRUE }, "gate>steps", "none");
  wf_test_assert_route (venue, &(WfRequest){ .step_free = TRUE }, "steps>gate", "none");
}

static void
test_spots (void)
{
  g_autoptr (WfVenue) venue = sketch_street ();
  g_autoptr (WfVenue) bare = wf_test_sketch ("0,0", "", NULL);
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "at:0,2.5,-3>at:0,12.5,8");

  g_assert_cmpstr (wf_test_show_route (trip->route), ==, "(2.5,0) 2 (12.5,0)");
  g_assert_cmpfloat (trip->route->metres, ==, 10);
  wf_test_assert_route (venue, NULL, "at:0,8,1>at:0,2,1", "(8,0) (2,0)");
  wf_test_assert_route (venue, NULL, "at:0,-5,0>at:0,10,-1", "1 2");
  wf_test_assert_route (bare, NULL, "at:0,0,0>node:1", "none");
}

static void
test_stop_outlives_its_place (void)
{
  g_autoptr (WfVenue) venue = sketch_street ();
  const WfStop stop = { WF_STOP_PLACE, wf_test_find (venue, WF_ITEM_PLACE, "gate") };
  WfId floor = WF_NO_ID;
  WfPoint at;

  g_assert_true (wf_stop_locate (&stop, venue, &floor, &at));
  g_assert_cmpint (floor, ==, wf_test_find (venue, WF_ITEM_FLOOR, "0"));
  g_assert_true (wf_point_equal (at, (WfPoint){ 3, 4 }));
  wf_edit_delete_one (venue, WF_ITEM_PLACE, stop.id);
  g_assert_false (wf_stop_exists (&stop, venue));
  g_assert_false (wf_stop_exists (&(WfStop){ WF_STOP_NONE }, venue));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trip/best-entrance", test_best_entrance);
  g_test_add_func ("/trip/legs-end-to-end", test_legs_end_to_end);
  g_test_add_func ("/trip/ends-at-the-failed-leg", test_ends_at_the_failed_leg);
  g_test_add_func ("/trip/nearest-of-a-category", test_nearest_of_a_category);
  g_test_add_func ("/trip/closed-places", test_closed_places);
  g_test_add_func ("/trip/spots", test_spots);
  g_test_add_func ("/trip/stop-outlives-its-place", test_stop_outlives_its_place);
  return g_test_run ();
}
