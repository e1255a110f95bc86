/* Tests how traced lines are joined to an existing network. */

#include "base/wf-array.h"
#include "support/wf-test-venue.h"
#include "trace/conflate/wf-conflate.h"
#include "trace/conflate/wf-picture-transform.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

#define WIDTH 10

typedef struct {
  const char *name;
  const char *nodes, *links;
  const char *proposed_nodes, *proposed_links;
  const char *expected; /* Every link by its ends' positions, sorted. */
} Case;

static const Case cases[] = {
  { "apart", "0,0 100,0", "1-2", "0,12 50,12 100,12", "1-2 2-3", "0,0-100,0 0,12-50,12 50,12-100,12" },
  { "along", "0,0 100,0", "1-2", "0,3 50,-8 100,4", "1-2 2-3", "0,0-100,0" },
  { "across", "0,0 100,0", "1-2", "40,-50 40,50", "1-2", "0,0-40,0 40,-50-40,0 40,0-40,50 40,0-100,0" },
  { "across-a-node", "0,0 42,0 100,0", "1-2 2-3", "40,-50 40,50", "1-2",
    "0,0-42,0 40,-50-42,0 40,50-42,0 42,0-100,0" },
  { "just-short", "0,0 100,0", "1-2", "40,50 40,8", "1-2", "0,0-40,0 40,0-40,50 40,0-100,0" },
  { "just-beyond", "0,0 100,0", "1-2", "40,50 40,-5", "1-2", "0,0-40,0 40,0-40,50 40,0-100,0" },
  { "on-and-off", "0,0 100,0", "1-2", "20,50 20,2 80,2 80,-50", "1-2 2-3 3-4",
    "0,0-20,0 20,0-20,50 20,0-80,0 80,-50-80,0 80,0-100,0" },
  { "onward", "0,0 100,0", "1-2", "0,2 200,2", "1-2", "0,0-100,0 100,0-200,2" },
  { "small-break", "0,0 48,0 54,0 100,0", "1-2 3-4", "0,1 100,1", "1-2", "0,0-48,0 48,0-54,0 54,0-100,0" },
  { "branch", "0,0 100,0", "1-2", "0,3 50,3 100,3 50,60", "1-2 2-3 2-4", "0,0-50,0 50,0-50,60 50,0-100,0" },
  { "stray-node", "50,2", "", "0,0 100,0", "1-2", "0,0-50,2 50,2-100,0" },
  { "ring", "500,500", "", "0,0 50,0 0,50", "1-2 2-3 3-1", "0,0-0,50 0,0-50,0 0,50-50,0" },
  { "under-a-bridge", "0,0 100,0 50,-50 50,50", "1-2 3-4", "0,3 100,3", "1-2", "0,0-100,0 50,-50-50,50" },
  { "over-an-escalator", "0,0 100,0", "1-2{'kind':'escalator'}", "40,-50 40,50", "1-2",
    "0,0-100,0 40,-50-40,50" },
  { "along-stairs", "0,0 100,0", "1-2{'kind':'stairs'}", "-50,1 150,1", "1-2",
    "-50,1-0,0 0,0-100,0 100,0-150,1" },
};

static WfProposal *
propose (const WfVenue *sketch)
{
  WfProposal *proposal = g_new0 (WfProposal, 1);

  proposal->points = WF_ARRAY_NEW (WfPoint);
  proposal->links = WF_ARRAY_NEW (WfProposedLink);
  proposal->path_width = WIDTH;
  for (guint i = 1; i <= wf_venue_count (sketch, WF_ITEM_NODE); i++)
    g_array_append_vals (proposal->points, &wf_venue_get_node (sketch, (WfId) i)->at, 1);
  WF_FOREACH (WfLink, link, sketch, WF_ITEM_LINK)
    g_array_append_vals (proposal->links, &(WfProposedLink){ link->from - 1, link->to - 1 }, 1);
  return proposal;
}

static int
compare_points (WfPoint a, WfPoint b)
{
  return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int
compare_segments (gconstpointer first, gconstpointer second)
{
  const WfPoint *a = first;
  const WfPoint *b = second;

  return wf_point_equal (a[0], b[0]) ? compare_points (a[1], b[1]) : compare_points (a[0], b[0]);
}

static char *
describe (const WfVenue *venue)
{
  g_autoptr (GArray) segments = g_array_new (FALSE, FALSE, 2 * sizeof (WfPoint));
  GString *text = g_string_new (NULL);

  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    const WfPoint a = wf_venue_get_node (venue, link->from)->at;
    const WfPoint b = wf_venue_get_node (venue, link->to)->at;
    const WfPoint ends[] = { compare_points (a, b) < 0 ? a : b, compare_points (a, b) < 0 ? b : a };

    g_array_append_vals (segments, ends, 1);
  }
  g_array_sort (segments, compare_segments);
  for (gsize i = 0; i < segments->len; i++) {
    const WfPoint *ends = WF_ARRAY_DATA (WfPoint, segments) + 2 * i;

    g_string_append_printf (text, "%s%g,%g-%g,%g", i > 0 ? " " : "", ends[0].x, ends[0].y, ends[1].x,
                            ends[1].y);
  }
  return g_string_free (text, FALSE);
}

static guint
count_reached (const WfVenue *venue, WfId start)
{
  g_autoptr (GArray) reached = WF_ARRAY_NEW (WfId);

  g_array_append_val (reached, start);
  for (guint i = 0; i < reached->len; i++) {
    const WfId node = g_array_index (reached, WfId, i);

    WF_FOREACH_LINK_AT (link, venue, node) {
      const WfId other = wf_link_get_other_end (link, node);

      if (!wf_ids_contain ((WfIds){ WF_ARRAY_DATA (WfId, reached), reached->len }, other))
        g_array_append_val (reached, other);
    }
  }
  return reached->len;
}

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (WfVenue) venue = wf_test_sketch (row->nodes, row->links, NULL);
  g_autoptr (WfVenue) sketch = wf_test_sketch (row->proposed_nodes, row->proposed_links, NULL);
  g_autoptr (WfProposal) proposal = propose (sketch);
  const WfId floor = wf_venue_get_first_floor (venue)->id;

  wf_conflate_proposal (venue, floor, proposal);

  g_autofree char *result = describe (venue);

  g_assert_cmpstr (result, ==, row->expected);
  g_assert_cmpuint (wf_conflate_proposal (venue, floor, proposal), ==, 0);
}

static WfProposal *
propose_scribble (GRand *rand)
{
  g_autoptr (WfVenue) sketch = wf_test_sketch ("0,0 1,1 2,2 3,3 4,4", "1-2 2-3 3-4 3-5", NULL);
  WfProposal *proposal = propose (sketch);

  /* Every scribble starts at the same point, so the network must end up connected. */
  for (guint i = 1; i < proposal->points->len; i++) {
    g_array_index (proposal->points, WfPoint, i).x = g_rand_double_range (rand, -200, 200);
    g_array_index (proposal->points, WfPoint, i).y = g_rand_double_range (rand, -200, 200);
  }
  return proposal;
}

static void
assert_no_crossings (const WfVenue *venue)
{
  WF_FOREACH (WfLink, a, venue, WF_ITEM_LINK) {
    WF_FOREACH (WfLink, b, venue, WF_ITEM_LINK) {
      const WfId ids[] = { a->from, a->to, b->from, b->to };
      WfPoint ends[4], at;
      double nearest = INFINITY;

      for (guint i = 0; i < 4; i++)
        ends[i] = wf_venue_get_node (venue, ids[i])->at;
      if (!wf_segment_cross (ends[0], ends[1], ends[2], ends[3], &at))
        continue;
      for (guint i = 0; i < 4; i++)
        nearest = MIN (nearest, wf_point_distance (at, ends[i]));
      g_assert_cmpfloat (nearest, <, 0.01);
    }
  }
}

static void
test_scribbles (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 5000U : 60U); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_sketch ("0,0", "", NULL);
    const WfId floor = wf_venue_get_first_floor (venue)->id;

    for (guint round = 0; round < 4; round++) {
      g_autoptr (WfProposal) proposal = propose_scribble (rand);
      g_autoptr (WfVenue) before = wf_venue_snapshot (venue);

      wf_conflate_proposal (venue, floor, proposal);
      WF_FOREACH (WfNode, node, before, WF_ITEM_NODE)
        g_assert_true (wf_point_equal (wf_venue_get_node (venue, node->id)->at, node->at));
      WF_ARRAY_FOREACH (WfPoint, point, proposal->points)
        g_assert_nonnull (wf_query_nearest (venue, WF_ITEM_LINK, floor, *point, 1.01 * WIDTH, NULL, NULL));
    }
    g_assert_cmpuint (count_reached (venue, 1), ==, wf_venue_count (venue, WF_ITEM_NODE));
    assert_no_crossings (venue);
  }
}

static void
test_point (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 100,0", "1-2", NULL);
  const WfId floor = wf_venue_get_first_floor (venue)->id;

  const WfMatchOptions joining = { .path_width = WIDTH };

  g_assert_cmpint (wf_conflate_point (venue, floor, (WfPoint){ 97, 6 }, &joining), ==, 2);
  g_assert_cmpint (wf_conflate_point (venue, floor, (WfPoint){ 50, 6 }, &joining), ==, 3);
  g_assert_cmpint (wf_conflate_point (venue, floor, (WfPoint){ 50, 16 }, &joining), ==, 4);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-3 3-2");
}

static void
test_picture_transform (void)
{
  const WfPictureTransform transform = { { 100, 50 }, { 2, 8 }, 90 };
  g_autoptr (WfVenue) sketch = wf_test_sketch ("0,0 10,1", "1-2", NULL);
  g_autoptr (WfProposal) proposal = propose (sketch);
  g_autoptr (WfProposal) carried = wf_picture_transform_proposal_to_floor (&transform, proposal);
  const WfPoint on_floor = g_array_index (carried->points, WfPoint, 1);

  g_assert_cmpfloat (wf_point_distance (on_floor, (WfPoint){ 92, 70 }), <, 1e-9);
  g_assert_cmpfloat (
      wf_point_distance (wf_picture_transform_to_picture (&transform, on_floor), (WfPoint){ 10, 1 }), <,
      1e-9);
  g_assert_cmpfloat (carried->path_width, ==, 4 * WIDTH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/conflate/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/conflate/scribbles", test_scribbles);
  g_test_add_func ("/conflate/point", test_point);
  g_test_add_func ("/conflate/picture-transform", test_picture_transform);
  return g_test_run ();
}
