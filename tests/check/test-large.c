#include "problems.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-floor.h"

#define N_NODES 100000
#define N_PLACES 20000
#define N_LISTED 100

static WfId
add_node (WfVenue *venue, double x, double y)
{
  return wf_edit_add_node (venue, wf_venue_get_first_floor (venue)->id, (WfPoint){ x, y });
}

static void
add_link (WfVenue *venue, WfId from, WfId to, WfKind kind)
{
  WfLink link = wf_default_link;

  link.from = from;
  link.to = to;
  link.kind = kind;
  wf_venue_put (venue, WF_ITEM_LINK, &link);
}

static void
add_places (WfVenue *venue)
{
  for (int i = 0; i < N_PLACES; i++) {
    const WfNode *node = wf_venue_get_at (venue, WF_ITEM_NODE, i * (N_NODES / N_PLACES));
    g_autofree char *name = g_strdup_printf ("Room %d", i);
    WfPlace place = wf_default_place;

    place.name = name;
    place.floor = node->floor;
    place.at = node->at;
    place.access = (WfIds){ &node->id, 1 };
    wf_venue_put (venue, WF_ITEM_PLACE, &place);
  }
}

/* With --verbose, this gives the figures in the manual. */
static GPtrArray *
check_and_report_time (const WfVenue *venue)
{
  g_test_timer_start ();

  GPtrArray *problems = check (venue);

  g_test_message ("%u links: %.0f ms", wf_venue_count (venue, WF_ITEM_LINK), 1000 * g_test_timer_elapsed ());
  return problems;
}

static void
test_grid (void)
{
  const int width = 400;
  g_autoptr (WfVenue) venue = wf_test_sketch ("", "", METRES);
  g_autofree WfId *nodes = g_new (WfId, N_NODES);

  for (int i = 0; i < N_NODES; i++) {
    const int row = i / width;

    nodes[i] = add_node (venue, 5 * (i % width), 5 * row);
    if (i % width > 0)
      add_link (venue, nodes[i - 1], nodes[i], i % 97 == 0 ? WF_KIND_LIFT : WF_KIND_WALK);
    if (row > 0)
      add_link (venue, nodes[i - width], nodes[i], i % 89 == 0 ? WF_KIND_STAIRS : WF_KIND_WALK);
  }
  add_places (venue);

  g_autoptr (GPtrArray) problems = check_and_report_time (venue);

  g_assert_cmpuint (problems->len, ==, 0);
}

static void
test_chain_of_lifts (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("", "", METRES);
  WfId last = add_node (venue, 0, 0);

  for (int i = 1; i < N_NODES; i++) {
    const WfId node = add_node (venue, 5 * i, 0);

    add_link (venue, last, node, i % 5 == 0 ? WF_KIND_LIFT : WF_KIND_WALK);
    last = node;
  }
  add_places (venue);

  g_autoptr (GPtrArray) problems = check_and_report_time (venue);

  g_assert_cmpuint (problems->len, ==, N_LISTED + 1);
  g_assert_cmpuint (((const WfProblem *) problems->pdata[0])->places->len, ==, N_PLACES - 1);
  g_assert_cmpstr (find_problem (problems, "not-listed:single-lift")->message, ==,
                   "19899 more “single-lift” problems are not listed");
}

static void
test_pile (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("", "", METRES);

  for (int i = 0; i < N_NODES; i += 2) {
    const WfId from = add_node (venue, 3, 4);

    add_link (venue, from, add_node (venue, 3, 4), WF_KIND_WALK);
  }

  g_autoptr (GPtrArray) problems = check_and_report_time (venue);

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpuint (((const WfProblem *) problems->pdata[0])->nodes->len, ==, N_NODES);
  wf_problem_fix (problems->pdata[0], venue);
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_NODE), ==, 1);
}

static void
test_weave (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("", "", METRES ", 'intended': ['crossing:99,50000']");

  for (int i = 0; i < N_NODES / 4; i++) {
    const WfId west = add_node (venue, -9, 4 * i);
    const WfId east = add_node (venue, N_NODES + 9, 4 * i);
    const WfId north = add_node (venue, 4 * i, -9);

    add_link (venue, west, east, WF_KIND_WALK);
    add_link (venue, north, add_node (venue, 4 * i, N_NODES + 9), WF_KIND_WALK);
  }

  g_autoptr (GPtrArray) problems = check_and_report_time (venue);
  const WfProblem *rest = find_problem (problems, "not-listed:crossing");

  g_assert_true (g_str_has_prefix (rest->message, "More “crossing” problems are not listed: at least"));

  /* The mark is of a crossing that the check did not get to. */
  wf_problems_set_intended (problems, index_of_problem (problems, "crossing:1,2"), 1, venue, TRUE);
  g_assert_true (g_strv_contains (wf_venue_get_header (venue)->intended, "crossing:99,50000"));
}

static void
test_star (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0", "", METRES);

  for (int i = 1; i < N_NODES; i++) {
    const WfPoint tip = wf_point_rotate ((WfPoint){ N_NODES, 0 }, 360.0 * i / N_NODES);

    add_link (venue, 1, add_node (venue, tip.x, tip.y), WF_KIND_WALK);
  }

  g_autoptr (GPtrArray) problems = check_and_report_time (venue);

  g_assert_cmpstr (find_problem (problems, "not-listed:crossing")->message, ==,
                   "Too many links overlap to finish the “crossing” check");
}

static void
test_cancelled (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 9,0", "1-2", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (wf_check (venue, WF_UNITS_METRIC, &(WfProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/large/grid", test_grid);
  g_test_add_func ("/large/chain-of-lifts", test_chain_of_lifts);
  g_test_add_func ("/large/pile", test_pile);
  g_test_add_func ("/large/weave", test_weave);
  g_test_add_func ("/large/star", test_star);
  g_test_add_func ("/large/cancelled", test_cancelled);
  return g_test_run ();
}
