#include "base/wf-array.h"
#include "support/wf-test-route.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-edit.h"

#define LINE "0,0 10,0 20,0 30,0 40,0"
#define SQUARE "0,0 10,0 10,10 0,12"

static const WfRequest by_distance = { WF_BY_DISTANCE };

static void
test_within_a_corridor (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (LINE, "1-2 3-2 3-4 5-4", NULL);

  wf_test_assert_route (venue, NULL, "node:2>node:4", "2 3 4");
  wf_test_assert_route (venue, NULL, "node:4>node:1", "4 3 2 1");
  wf_test_assert_route (venue, NULL, "node:3>node:3", "3");
  wf_test_assert_route (venue, NULL, "node:5>node:5", "5");
}

static void
test_ring_without_junction (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (SQUARE, "1-2 2-3 3-4 4-1", NULL);
  g_autoptr (WfVenue) oneway = wf_test_sketch (SQUARE, "1>2 2>3 3>4 4>1", NULL);

  wf_test_assert_route (venue, NULL, "node:2>node:4", "2 3 4");
  wf_test_assert_route (venue, NULL, "node:4>node:1", "4 1");
  wf_test_assert_route (oneway, NULL, "node:3>node:2", "3 4 1 2");
  wf_test_assert_route (oneway, NULL, "at:0,7,0>at:0,3,0", "(7,0) 2 3 4 1 (3,0)");
}

static void
test_loop_on_a_junction (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (SQUARE " -10,0", "1>2 2-3 3-4 4-1 1-5", NULL);

  wf_test_assert_route (venue, NULL, "node:5>node:2", "5 1 2");
  wf_test_assert_route (venue, NULL, "node:2>node:5", "2 3 4 1 5");
}

static void
test_twin_links (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 10,0", "1-1 1-2 2>1{'length':4}", NULL);
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "node:1>node:2>node:1");

  g_assert_cmpint (wf_route_get_waypoint (trip->route, 1)->link, ==, 2);
  g_assert_cmpint (wf_route_get_waypoint (trip->route, 2)->link, ==, 3);
  g_assert_cmpfloat (trip->route->metres, ==, 14);
}

static void
test_opposed_oneways (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (LINE, "1-2 2>3 4>3 4-5", NULL);

  wf_test_assert_route (venue, NULL, "node:1>node:3", "1 2 3");
  wf_test_assert_route (venue, NULL, "node:5>node:3", "5 4 3");
  wf_test_assert_route (venue, NULL, "node:1>node:5", "none");
  wf_test_assert_route (venue, NULL, "node:3>node:4", "none");
  wf_test_assert_route (venue, &(WfRequest){ .ignore_oneway = TRUE }, "node:1>node:5", "1 2 3 4 5");
}

static void
test_cheap_detour (void)
{
  static const char *const keys[] = { "'factor':0", "'factor':0.01", "'length':1", "'seconds':1" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *links = g_strdup_printf ("1-2 1-3{%s} 3-2{%s} 3-4 1-5 2-6", keys[i], keys[i]);
    g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 100,0 -900,0 -900,9 0,9 100,9", links, NULL);

    wf_test_assert_route (venue, NULL, "node:1>node:2", "1 3 2");
  }
}

/* 0.1 + 0.2 + 0.3 is more than 0.3 + 0.2 + 0.1. */
static void
test_rounding_is_no_saving (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (
      LINE " 50,0", "1-2 2-3{'length':0.3} 3-4{'length':0.2} 4-5{'length':0.1} 5-6{'factor':0}", NULL);

  wf_test_assert_route (venue, &by_distance, "node:2>node:5", "2 3 4 5");
}

static GArray *
at_node (WfId node)
{
  return g_array_append_vals (WF_ARRAY_NEW (WfTerminal), &(WfTerminal){ node, WF_NO_ID, 0 }, 1);
}

static void
test_look_up_stops_at_the_end (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 10,0 20,0 30,0 20,5", "1-2{'factor':0} 2-3 3-4 3-5", NULL);
  g_autoptr (WfGraph) graph = wf_graph_new (venue, &by_distance);
  g_autoptr (WfSearch) search = wf_search_new (graph);
  g_autoptr (GArray) starts = at_node (4);
  g_autoptr (GArray) ends = at_node (2);

  wf_search_flood (search, starts);

  g_autoptr (WfRoute) route = wf_search_look_up (search, ends);

  g_assert_cmpstr (wf_test_show_route (route), ==, "4 3 2");
  g_assert_cmpfloat (route->metres, ==, 20);
}

static void
test_no_starts_or_no_ends (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (LINE, "1-2", NULL);
  g_autoptr (WfGraph) graph = wf_graph_new (venue, &by_distance);
  g_autoptr (WfSearch) search = wf_search_new (graph);
  g_autoptr (GArray) none = WF_ARRAY_NEW (WfTerminal);
  g_autoptr (GArray) one = at_node (1);

  g_assert_null (wf_search_find (search, none, one));
  g_assert_null (wf_search_find (search, one, none));
}

static void
test_explored_junctions (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (LINE " 20,50", "1-2 2-3 3-4 4-5 3-6", NULL);
  g_autoptr (WfGraph) graph = wf_graph_new (venue, &by_distance);
  g_autoptr (WfSearch) search = wf_search_new (graph);
  g_autoptr (GArray) starts = at_node (2);
  g_autoptr (GString) approaches = g_string_new (NULL);

  wf_search_flood (search, starts);
  WF_ARRAY_FOREACH (const guint32, junction, wf_search_get_settled (search)) {
    const WfSpan span = wf_search_get_approach (search, *junction);

    g_string_append_printf (approaches, " %d>%d", graph->positions[span.from].node,
                            graph->positions[span.to].node);
  }
  g_assert_cmpstr (approaches->str, ==, " 2>1 2>3 3>5 3>6");
}

static void
test_corridor_counts (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (LINE " " SQUARE, "1-2 2-3 3-4 2-2 6-7 7-8 8-9 9-6", NULL);
  g_autoptr (WfCorridors) corridors = wf_corridors_new (venue);

  g_assert_cmpuint (corridors->n_corridors, ==, 2);
  g_assert_cmpuint (corridors->n_rings, ==, 1);
  g_assert_cmpuint (corridors->n_junctions - corridors->n_rings, ==, 3);
}

static void
test_graph_goes_stale (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (LINE, "1-2", NULL);
  g_autoptr (WfGraph) graph = wf_graph_new (venue, &by_distance);
  const WfRequest avoiding = { WF_BY_DISTANCE, .avoid = (const char *[]){ "staff", NULL } };

  g_assert_true (wf_graph_is_for (graph, venue, &by_distance));
  g_assert_false (wf_graph_is_for (graph, venue, &avoiding));
  wf_edit_link (venue, 2, 3);
  g_assert_false (wf_graph_is_for (graph, venue, &by_distance));
  g_assert_cmpstr (wf_test_show_links (graph->venue), ==, "1-2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/within-a-corridor", test_within_a_corridor);
  g_test_add_func ("/search/ring-without-junction", test_ring_without_junction);
  g_test_add_func ("/search/loop-on-a-junction", test_loop_on_a_junction);
  g_test_add_func ("/search/twin-links", test_twin_links);
  g_test_add_func ("/search/opposed-oneways", test_opposed_oneways);
  g_test_add_func ("/search/cheap-detour", test_cheap_detour);
  g_test_add_func ("/search/rounding-is-no-saving", test_rounding_is_no_saving);
  g_test_add_func ("/search/look-up-stops-at-the-end", test_look_up_stops_at_the_end);
  g_test_add_func ("/search/no-starts-or-no-ends", test_no_starts_or_no_ends);
  g_test_add_func ("/search/explored-junctions", test_explored_junctions);
  g_test_add_func ("/search/corridor-counts", test_corridor_counts);
  g_test_add_func ("/search/graph-goes-stale", test_graph_goes_stale);
  return g_test_run ();
}
