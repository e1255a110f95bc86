#include "problems.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"

typedef struct {
  const char *name;
  const char *nodes, *links, *more;
  WfFix fix; /* Of the venue's one problem. */
  const char *links_after;
  WfId access_after; /* The only access node of place "a"; 0 if there is no such place. */
} Case;

#define GATE "{'id': 'gate', 'name': 'Gate', 'category': 'entrance', 'x': 0, 'y': 0, 'access': [1]}"
#define SPUR "0,0 90,0 90,10"

static const Case cases[] = {
  { "join/to-a-link", "0,0 20,0 10,10 10,0.6", "1-2 3-4", METRES, WF_FIX_JOIN, "1-5 3-4 5-2 4-5" },
  { "join/to-an-end", "0,0 10,0 10.6,0 20,0", "1-2 3-4", METRES, WF_FIX_JOIN, "1-2 3-4 2-3" },
  { "join/touching-a-link", "0,0 20,0 10,10 10,0.1", "1>2 3-4", METRES, WF_FIX_JOIN, "1>4 3-4 4>2" },
  { "join/touching-an-end", "0,0 10,0 10.1,0 20,0", "1-2 3-4", METRES, WF_FIX_JOIN, "1-3 3-4" },
  { "join/island", "0,0 20,0 10,10 10,2.5", "1-2 3-4", METRES, WF_FIX_JOIN, "1-5 3-4 5-2 4-5" },
  { "join/stray-node", "0,0 20,0 10,2", "1-2", METRES, WF_FIX_JOIN, "1-4 4-2 3-4" },
  { "join/gap", "7,0 50,0 50,50 0,50 0,7", "1-2 2-3 3-4 4-5", METRES, WF_FIX_JOIN, "1-2 2-3 3-4 4-5 1-5" },
  { "delete/distant-island", "0,0 20,0 10,10 10,3.5", "1-2 3-4", METRES, WF_FIX_DELETE, "1-2" },

  { "split/crossing", "0,0 20,0 10,10 10,-10", "1-2 3>4", METRES, WF_FIX_SPLIT, "1-5 3>5 5-2 5>4" },
  { "split/at-a-bend", "0,0 20,0 10,10 10,-10 10,0", "1-2 3-5 5-4", METRES, WF_FIX_SPLIT, "1-5 3-5 5-4 5-2" },
  { "split/beside-an-end", "0,0 20,0 10,10 10,-0.04", "1-2 3-4", METRES, WF_FIX_SPLIT, "1-4 3-4 4-2" },
  { "split/beside-the-foot-of-stairs", "0,0 20,0 10,10 10,-0.2", "1-2 3-4{'kind':'stairs'}", METRES,
    WF_FIX_SPLIT, "1-4 3-4 4-2" },
  { "split/not-stairs", "0,0 20,0 10,10 10,-10", "1-2 3-4{'kind':'stairs'}", METRES, WF_FIX_NONE },

  { "merge/nodes", "0,0 10,0 10,0 20,0 10,0", "1-2 3-4", METRES PLACES (PLACE ("a", 10, 0, "3")),
    WF_FIX_MERGE, "1-2 2-4", 2 },
  { "merge/links", "0,0 10,0", "1-2 2-1 1>2 1-2", METRES, WF_FIX_MERGE, "1-2 1>2" },

  { "tie/no-access", "0,0 20,0", "1-2", METRES PLACES (PLACE ("a", 10, 3, "")), WF_FIX_TIE, "1-3 3-2", 3 },
  { "tie/past-a-closed-path", SPUR, "1-2 2-3{'tags':['staff']}",
    METRES PLACES (PLACE ("a", 90, 9, "")) ", 'avoid': ['staff']", WF_FIX_TIE, "1-2 2-3", 2 },
  { "tie/not-to-a-closed-path", "0,0 90,0", "1-2{'tags':['staff']}",
    METRES PLACES (PLACE ("a", 90, 3, "1")) ", 'avoid': ['staff']", WF_FIX_NONE },
  { "tie/off-a-closed-path", "0,0 20,0 10,4", "1-2 2-3{'tags':['staff']}",
    METRES PLACES (GATE "," PLACE ("a", 10, 3, "3")) ", 'avoid': ['staff']", WF_FIX_TIE, "1-4 2-3 4-2", 4 },
  { "tie/not-to-a-larger-staff-wing", "0,0 10,0 20,0 30,0", "1-2 2-3{'tags':['staff']} 3-4",
    METRES PLACES (GATE "," PLACE ("a", 25, 3, "") "," PLACE ("c", 20, 0, "3") "," PLACE (
        "d", 30, 0, "4")) ", 'avoid': ['staff'], 'intended': ['closed-off:c,2']",
    WF_FIX_TIE, "1-2 2-3 3-4", 2 },
  { "tie/not-to-a-cut-off-path", "0,0 9,0 80,0 90,0", "1-2 3-4",
    METRES PLACES (PLACE ("a", 90, 3, "1")) ", 'intended': ['island:3']", WF_FIX_NONE },
  { "tie/not-beyond-steps", "0,0 80,0 90,0", "1-2{'kind':'stairs'} 2-3",
    METRES PLACES (PLACE ("a", 90, 3, "1")), WF_FIX_NONE },
  { "tie/not-without-paths", "", "", METRES PLACES (PLACE ("a", 10, 3, "")), WF_FIX_NONE },
  { "tie/far-place", "0,0 90,0", "1-2", METRES PLACES (PLACE ("a", 90, 3, "1")), WF_FIX_TIE, "1-2", 2 },
  { "tie/not-without-a-near-path", "0,0 90,0", "1-2", METRES PLACES (PLACE ("a", 50, 40, "1")), WF_FIX_NONE },
  { "tie/not-several-doors", "0,0 90,0", "1-2", METRES PLACES (PLACE ("a", 45, 3, "1, 2")), WF_FIX_NONE },
};

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (WfVenue) venue = wf_test_sketch (self->nodes, self->links, self->more);
  g_autoptr (GPtrArray) problems = check (venue);
  const WfProblemCount count = wf_problems_count (problems);

  g_assert_cmpuint (count.n_errors + count.n_warnings, ==, 1);
  g_assert_cmpint (((const WfProblem *) problems->pdata[0])->fix, ==, self->fix);
  if (self->fix == WF_FIX_NONE)
    return;

  wf_problem_fix (problems->pdata[0], venue);
  wf_test_assert_valid (venue);

  g_autoptr (GPtrArray) remaining = check (venue);

  g_assert_cmpuint (remaining->len, ==, count.n_intended);
  g_assert_cmpuint (wf_problems_count (remaining).n_intended, ==, count.n_intended);
  g_assert_cmpstr (wf_test_show_links (venue), ==, self->links_after);
  if (self->access_after != 0) {
    const WfPlace *place = wf_venue_find (venue, WF_ITEM_PLACE, "a");

    g_assert_cmpuint (place->access.n, ==, 1);
    g_assert_cmpint (place->access.ids[0], ==, self->access_after);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/fixes/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  return g_test_run ();
}
