#include "base/wf-array.h"
#include "route/search/wf-reach.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-dijkstra.h"
#include "support/wf-test-venue.h"
#include "venue/model/wf-query.h"

/* @expected lists the stretches by their x: "0..4 6..10". */
static void
assert_stretches (const char *links, WfStop from, double seconds, const char *expected)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 10,0 20,0", links, "'speeds': {'walk': 1}");
  g_autoptr (GString) text = g_string_new (NULL);

  if (from.type == WF_STOP_SPOT)
    from.id = wf_test_find (venue, WF_ITEM_FLOOR, "0");

  g_autoptr (WfReach) reach = wf_reach_new (venue, &(WfRequest){ 0 }, &from, seconds);

  WF_ARRAY_FOREACH (const WfReachedStretch, stretch, reach->stretches)
    g_string_append_printf (text, "%s%g..%g", text->len > 0 ? " " : "", stretch->from.x, stretch->to.x);
  g_assert_cmpstr (text->str, ==, expected);
  g_assert_false (reach->calibrated);
}

static void
test_links_are_cut (void)
{
  const WfStop first = { WF_STOP_NODE, 1 };
  const WfStop spot = { WF_STOP_SPOT, .at = { 5, 0 } };

  assert_stretches ("1-2{'factor':9} 2-3", first, 14, "0..10 10..14");
  assert_stretches ("1-2 3>2", first, 14, "0..10");
  assert_stretches ("1-2 1-2{'seconds':0}", first, 4, "0..4 6..10 0..10");
  assert_stretches ("1-2 2-3", spot, 2, "3..7");
  assert_stretches ("1>2 2-3", spot, 7, "5..10 10..12");
  assert_stretches ("1>2 2>3{'seconds':0} 3>1{'seconds':0}", spot, 7, "0..2 5..10 10..20 20..0");
}

static void
drop_factors (WfVenue *venue)
{
  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    WfLink plain = *link;

    plain.factor = 1;
    wf_venue_put (venue, WF_ITEM_LINK, &plain);
  }
}

static double
get_seconds (const WfReach *reach, WfId place)
{
  WF_ARRAY_FOREACH (const WfReachedPlace, reached, reach->places) {
    if (reached->place == place)
      return reached->seconds;
  }
  return INFINITY;
}

static gboolean
is_shaded (const WfReach *reach, const WfStop *spot)
{
  WF_ARRAY_FOREACH (const WfReachedStretch, stretch, reach->stretches) {
    if (stretch->floor == spot->id && wf_segment_distance (stretch->from, stretch->to, spot->at) < 1e-9)
      return TRUE;
  }
  return FALSE;
}

/* INFINITY beyond @limit. */
static double
time_by_dijkstra (const WfVenue *venue, const WfRequest *request, const WfStop *from, const WfStop *to,
                  double limit)
{
  g_autoptr (GArray) starts = wf_stop_list_terminals_under (from, venue, request, WF_STOP_LEAVING, NULL);
  g_autoptr (GArray) ends = wf_stop_list_terminals_under (to, venue, request, WF_STOP_ARRIVING, NULL);
  g_auto (WfTestAnswer) answer = wf_test_dijkstra (venue, request, starts, ends);

  return answer.cost <= limit ? answer.cost : INFINITY;
}

static void
test_agrees_with_dijkstra (void)
{
  guint n_places = 0;
  guint n_shaded = 0;

  for (guint32 seed = 0; seed < (g_test_thorough () ? 100000 : 1500); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
    WfRequest request = wf_test_make_request (rand);
    const WfStop from = wf_test_make_stop (rand, venue);
    const double limit = g_rand_double_range (rand, 0, 600);
    g_autoptr (WfReach) reach = wf_reach_new (venue, &request, &from, limit);
    const WfReachedPlace *places = WF_ARRAY_DATA (WfReachedPlace, reach->places);

    drop_factors (venue);
    request.by = WF_BY_TIME;
    WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
      const double expected =
          time_by_dijkstra (venue, &request, &from, &(WfStop){ WF_STOP_PLACE, place->id }, limit);

      wf_test_assert_close (get_seconds (reach, place->id), expected);
    }
    for (guint i = 1; i < reach->places->len; i++)
      g_assert_cmpfloat (places[i - 1].seconds, <=, places[i].seconds);
    n_places += reach->places->len;

    /* Links may lie on top of each other, so a point that is out of reach on one may yet be shaded. */
    WfStop spot = { WF_STOP_SPOT, wf_test_pick (rand, venue, WF_ITEM_FLOOR), { 33, 41 } };
    const WfLink *link = wf_stop_find_link (&spot, venue, &request);
    double fraction = 0;

    if (link == NULL || isinf (time_by_dijkstra (venue, &request, &from, &spot, limit)))
      continue;
    spot.at = wf_link_project (venue, link, spot.at, &fraction);
    if (fraction > 1e-6 && fraction < 1 - 1e-6) {
      g_assert_true (is_shaded (reach, &spot));
      n_shaded++;
    }
  }
  g_assert_cmpuint (n_places, >, 1000);
  g_assert_cmpuint (n_shaded, >, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reach/links-are-cut", test_links_are_cut);
  g_test_add_func ("/reach/agrees-with-dijkstra", test_agrees_with_dijkstra);
  return g_test_run ();
}
