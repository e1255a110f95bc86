#include "route/graph/wf-cost.h"
#include "support/wf-test-route.h"
#include "support/wf-test-venue.h"

/* In venue metres, nodes 1 and 2 are 27 apart. Node 3 is 4 above node 1, and 3 to its south. */
#define TWO_FLOORS                                                                                                \
  "'floors': [{'id': 'G', 'scale': 0.5}, {'id': 'U', 'level': 1, 'scale': 2, 'rotation': 90, 'offset': [0, 1]}]," \
  "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 54, 'y': 0}, {'id': 3, 'floor': 'U', 'x': 1, 'y': 0}]"

#define TOWER                                                                                          \
  "'floors': [{'id': 'a', 'scale': 1}, {'id': 'b', 'level': 1}, {'id': 'c', 'level': 2, 'scale': 1}]," \
  "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'floor': 'b', 'x': 0, 'y': 0},"                      \
  "          {'id': 3, 'floor': 'c', 'x': 0, 'y': 0}, {'id': 4, 'floor': 'c', 'x': 27, 'y': 0}],"      \
  "'links': [{'from': 1, 'to': 2, 'kind': 'lift'}, {'from': 2, 'to': 3, 'kind': 'lift'}, {'from': 3, 'to': 4},"

static void
test_length_and_time (void)
{
  static const struct {
    const char *keys;
    double metres, seconds, factor;
  } cases[] = {
    { "'to': 2", 27, 20, 1 },
    { "'to': 2, 'kind': 'ramp'", 27, 20, 1 },
    { "'to': 2, 'kind': 'travelator'", 27, 13.5, 1 },
    { "'to': 2, 'kind': 'stairs'", 27, 54, 1 },
    { "'to': 2, 'length': 2.7", 2.7, 2, 1 },
    { "'to': 2, 'seconds': 0", 27, 0, 1 },
    { "'to': 2, 'factor': 3", 27, 20, 3 },
    { "'to': 3, 'kind': 'lift'", 4, 34, 1 },
    { "'to': 3, 'kind': 'lift', 'seconds': 9", 4, 9, 1 },
    { "'to': 3, 'kind': 'stairs'", 8, 16, 1 },
    { "'to': 3, 'kind': 'escalator'", 8, 16, 1 },
    { "'to': 3, 'kind': 'ramp'", 48, 48 / 1.35, 1 },
    { "'to': 3", 5, 5 / 1.35, 1 },
    { "'to': 3, 'kind': 'travelator'", 5, 2.5, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *members = g_strdup_printf (TWO_FLOORS ", 'links': [{'from': 1, %s}]", cases[i].keys);
    g_autoptr (WfVenue) venue = wf_test_read_venue (members);
    const WfLinkCost timed = wf_link_get_cost (venue, wf_venue_get_link (venue, 1), WF_BY_TIME);
    const WfLinkCost measured = wf_link_get_cost (venue, wf_venue_get_link (venue, 1), WF_BY_DISTANCE);

    g_assert_cmpfloat_with_epsilon (timed.metres, cases[i].metres, 1e-9);
    g_assert_cmpfloat_with_epsilon (timed.seconds, cases[i].seconds, 1e-9);
    g_assert_cmpfloat_with_epsilon (timed.cost, cases[i].seconds * cases[i].factor, 1e-9);
    g_assert_cmpfloat_with_epsilon (measured.cost, cases[i].metres * cases[i].factor, 1e-9);
  }
}

static void
test_own_speeds (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_read_venue (TWO_FLOORS ", 'speeds': {'walk': 3, 'lift': 2, 'lift_wait': 5},"
                                     "'links': [{'from': 2, 'to': 1}, {'from': 1, 'to': 3, 'kind': 'lift'}]");
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "node:2>node:3");

  g_assert_cmpfloat (trip->route->seconds, ==, 9 + 2 + 5);
}

static void
test_lift_ride_waits_once (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (TOWER "{'from': 3, 'to': 1, 'kind': 'lift'}]");

  for (WfMeasure by = WF_BY_TIME; by <= WF_BY_DISTANCE; by++) {
    g_autoptr (WfTrip) trip = wf_test_find_trip (venue, &(WfRequest){ by }, "node:1>node:4");

    g_assert_cmpstr (wf_test_show_route (trip->route), ==, "1 3 4");
    g_assert_cmpfloat_with_epsilon (trip->route->seconds, 30 + 8 + 20, 1e-9);
    g_assert_cmpfloat (trip->route->metres, ==, 8 + 27);
    g_assert_true (trip->route->calibrated);
  }
}

static void
test_lift_changes_when_it_must (void)
{
  static const char *const hindrances[] = { "'factor': 2", "'oneway': true", "'step_free': false" };

  for (gsize i = 0; i < G_N_ELEMENTS (hindrances); i++) {
    g_autofree char *members =
        g_strdup_printf (TOWER "{'from': 3, 'to': 1, 'kind': 'lift', %s}]", hindrances[i]);
    g_autoptr (WfVenue) venue = wf_test_read_venue (members);
    g_autoptr (WfTrip) trip =
        wf_test_find_trip (venue, &(WfRequest){ WF_BY_DISTANCE, TRUE }, "node:1>node:3");

    g_assert_cmpstr (wf_test_show_route (trip->route), ==, "1 2 3");
    g_assert_cmpfloat (trip->route->seconds, ==, 68);
    g_assert_false (trip->route->calibrated);
  }
}

static void
test_tags (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (
      "0,0 10,0 5,5 5,-9", "1-2{'tags':['staff']} 1-3{'tags':['works']} 3-2 1-4 4-2", "'avoid': ['staff']");
  const char *const staff[] = { "staff", NULL };
  const char *const works[] = { "works", NULL };
  const WfRequest both = { .avoid = works, .allow = works };

  wf_test_assert_route (venue, NULL, "node:1>node:2", "1 3 2");
  wf_test_assert_route (venue, &(WfRequest){ .avoid = works }, "node:1>node:2", "1 4 2");
  wf_test_assert_route (venue, &(WfRequest){ .allow = staff }, "node:1>node:2", "1 2");
  wf_test_assert_route (venue, &both, "node:1>node:2", "1 3 2");
}

static void
test_step_free (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (
      "0,0 1,0 2,0 3,0 4,0",
      "1-2{'kind':'stairs','step_free':true} 2-3{'kind':'escalator'} 3-4{'kind':'ramp'} 4-5{'step_free':false}",
      NULL);
  const WfRequest request = { .step_free = TRUE };

  wf_test_assert_route (venue, NULL, "node:1>node:5", "1 2 3 4 5");
  wf_test_assert_route (venue, &request, "node:1>node:2", "1 2");
  wf_test_assert_route (venue, &request, "node:2>node:3", "none");
  wf_test_assert_route (venue, &request, "node:3>node:4", "3 4");
  wf_test_assert_route (venue, &request, "node:4>node:5", "none");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cost/length-and-time", test_length_and_time);
  g_test_add_func ("/cost/own-speeds", test_own_speeds);
  g_test_add_func ("/cost/lift-ride-waits-once", test_lift_ride_waits_once);
  g_test_add_func ("/cost/lift-changes-when-it-must", test_lift_changes_when_it_must);
  g_test_add_func ("/cost/tags", test_tags);
  g_test_add_func ("/cost/step-free", test_step_free);
  return g_test_run ();
}
