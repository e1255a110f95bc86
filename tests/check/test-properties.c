#include "base/wf-array.h"
#include "check/network/wf-dominators.h"
#include "problems.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-route.h"
#include "support/wf-test-validity.h"

#define N_TRIALS 400
#define MAX_VERTICES 14

typedef void (*Trial) (GRand *rand);

/* The ids of the nodes that can be reached from @start, or that can reach it. */
static GHashTable *
flood (const WfVenue *venue, WfId start, gboolean backwards)
{
  GHashTable *reached = g_hash_table_new (NULL, NULL);

  for (gboolean grew = g_hash_table_add (reached, GINT_TO_POINTER (start)); grew;) {
    grew = FALSE;
    WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
      gpointer from = GINT_TO_POINTER (backwards ? link->to : link->from);
      gpointer to = GINT_TO_POINTER (backwards ? link->from : link->to);

      if (g_hash_table_contains (reached, from))
        grew |= g_hash_table_add (reached, to);
      if (!link->oneway && g_hash_table_contains (reached, to))
        grew |= g_hash_table_add (reached, from);
    }
  }
  return reached;
}

static gboolean
has_access_in (const WfPlace *place, GHashTable *some, GHashTable *others)
{
  for (gsize i = 0; i < place->access.n; i++) {
    gpointer node = GINT_TO_POINTER (place->access.ids[i]);

    if (g_hash_table_contains (some, node) && g_hash_table_contains (others, node))
      return TRUE;
  }
  return FALSE;
}

static WfId
find_main_node (const WfVenue *venue)
{
  g_autoptr (GArray) nodes = wf_venue_list (venue, WF_ITEM_NODE);
  WfId best = WF_NO_ID;
  guint best_score = 0;

  WF_ARRAY_FOREACH (const WfId, id, nodes) {
    g_autoptr (GHashTable) in = flood (venue, *id, FALSE);
    g_autoptr (GHashTable) out = flood (venue, *id, TRUE);
    guint score = 0;

    WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE)
      score += has_access_in (place, in, out) ? nodes->len + 1 : 0;
    WF_FOREACH (WfNode, node, venue, WF_ITEM_NODE)
      score += has_access_in (&(WfPlace){ .access = { &node->id, 1 } }, in, out) ? 1 : 0;
    if (score > best_score) {
      best_score = score;
      best = *id;
    }
  }
  return best;
}

static const char *
find_error (const GPtrArray *problems, WfId place)
{
  const char *code = NULL;

  for (guint i = 0; i < problems->len; i++) {
    const WfProblem *problem = problems->pdata[i];

    if (problem->severity == WF_SEVERITY_ERROR &&
        wf_ids_contain ((WfIds){ WF_ARRAY_DATA (WfId, problem->places), problem->places->len }, place)) {
      g_assert_null (code);
      code = problem->code;
    }
  }
  return code;
}

static void
try_errors (GRand *rand)
{
  static const char *const by_connection[2][2] = { { "cut-off", "no-way-in" }, { "no-way-out", NULL } };
  g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
  g_autoptr (GPtrArray) problems = check (venue);
  const WfId main_node = find_main_node (venue);
  g_autoptr (GHashTable) in = flood (venue, main_node, FALSE);
  g_autoptr (GHashTable) out = flood (venue, main_node, TRUE);

  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
    const char *code = by_connection[has_access_in (place, in, in)][has_access_in (place, out, out)];

    g_assert_cmpstr (find_error (problems, place->id), ==, place->access.n > 0 ? code : "no-access");
  }
}

static guint
count_with_code (const GPtrArray *problems, const char *code)
{
  guint n = 0;

  for (guint i = 0; i < problems->len; i++)
    n += g_str_equal (((const WfProblem *) problems->pdata[i])->code, code);
  return n;
}

static guint
count_unserved (const WfVenue *venue, const GPtrArray *problems)
{
  guint n = 0;

  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE)
    n += find_error (problems, place->id) != NULL;
  return n;
}

static gboolean
has_route (const WfVenue *venue, const WfRequest *request, const char *stops)
{
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, request, stops);

  return trip->route != NULL;
}

/* A place with an error may give up the routes within its own pocket for those of the main network. */
static void
assert_routes_kept (const WfVenue *venue, const GPtrArray *problems, const WfVenue *mended)
{
  static const WfRequest requests[] = { { 0 }, { .step_free = TRUE }, { .allow_every_tag = TRUE } };

  WF_FOREACH (WfPlace, from, venue, WF_ITEM_PLACE) {
    WF_FOREACH (WfPlace, to, venue, WF_ITEM_PLACE) {
      if (from == to || find_error (problems, from->id) != NULL || find_error (problems, to->id) != NULL)
        continue;

      g_autofree char *stops = g_strjoin (">", from->text_id, to->text_id, NULL);

      for (gsize i = 0; i < G_N_ELEMENTS (requests); i++) {
        if (!has_route (mended, &requests[i], stops))
          g_assert_false (has_route (venue, &requests[i], stops));
      }
    }
  }
}

static void
try_fixes (GRand *rand)
{
  g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
  g_autoptr (GPtrArray) problems = check (venue);

  for (guint i = 0; i < problems->len; i++) {
    const WfProblem *problem = problems->pdata[i];

    /* Crossings outnumber all the rest. */
    if (problem->fix == WF_FIX_NONE || (problem->fix == WF_FIX_SPLIT && !wf_test_one_in (rand, 20)))
      continue;

    g_autoptr (WfVenue) mended = wf_venue_snapshot (venue);

    wf_problem_fix (problem, mended);
    wf_test_assert_valid (mended);

    g_autoptr (GPtrArray) remaining = check (mended);

    if (find_problem (remaining, problem->key) != NULL)
      g_error ("%s remains after its fix", problem->key);

    /* Joining two pockets can make them the main network, so it is their number that may not grow. */
    g_assert_cmpuint (count_unserved (mended, remaining), <=, count_unserved (venue, problems));
    assert_routes_kept (venue, problems, mended);
    if (problem->fix == WF_FIX_SPLIT)
      g_assert_cmpuint (count_with_code (remaining, "duplicate-node"), <=,
                        count_with_code (problems, "duplicate-node"));
  }
}

static void
try_keys (GRand *rand)
{
  g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
  g_autoptr (WfVenue) loaded = save_and_load (venue);
  g_autoptr (GPtrArray) problems = check (venue);
  g_autofree char *keys = show_keys (venue);

  assert_keys (loaded, keys);
  for (guint i = 0; i < problems->len; i++) {
    const WfProblem *problem = problems->pdata[i];

    g_assert_true (find_problem (problems, problem->key) == problem);
    g_assert_nonnull (problem->message);
  }
}

/* A bit for each vertex that can be reached from vertex 0 without @lost. */
static guint
reach_without (const GArray *arrows, guint32 lost)
{
  guint reached = lost != 0;

  for (int round = 0; round < MAX_VERTICES; round++) {
    WF_ARRAY_FOREACH (const WfArrow, arrow, arrows) {
      if ((reached >> arrow->tail & 1) && arrow->head != lost)
        reached |= 1U << arrow->head;
    }
  }
  return reached;
}

static void
try_dominators (GRand *rand)
{
  const int n = g_rand_int_range (rand, 1, MAX_VERTICES + 1);
  g_autoptr (GArray) arrows = WF_ARRAY_NEW (WfArrow);

  g_array_set_size (arrows, g_rand_int_range (rand, n, 3 * n));
  WF_ARRAY_FOREACH (WfArrow, arrow, arrows) {
    arrow->tail = g_rand_int_range (rand, 0, n);
    arrow->head = g_rand_int_range (rand, 0, n);
  }

  g_autoptr (WfDigraph) graph = wf_digraph_new (n, arrows);
  WfDominators *tree = wf_dominators_new (graph, WF_ALONG_ARROWS, 0);

  for (int lost = 0; lost < n; lost++) {
    const guint cut_off = reach_without (arrows, WF_NO_VERTEX) & ~reach_without (arrows, lost);

    for (int other = 0; other < n; other++)
      g_assert_cmpint (wf_dominates (tree, lost, other), ==, cut_off >> other & 1);
  }
  wf_dominators_free (tree);
}

static void
run_trials (gconstpointer data)
{
  const Trial *trial = data;

  for (guint32 seed = 0; seed < (g_test_thorough () ? 10 * N_TRIALS : N_TRIALS); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

    if (g_test_verbose ())
      g_test_message ("seed %u", seed);
    (*trial) (rand);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/properties/errors-match-brute-force", &(Trial){ try_errors }, run_trials);
  g_test_add_data_func ("/properties/a-fix-removes-its-problem-and-does-no-harm", &(Trial){ try_fixes },
                        run_trials);
  g_test_add_data_func ("/properties/keys-are-unique-and-stable", &(Trial){ try_keys }, run_trials);
  g_test_add_data_func ("/properties/dominators-match-brute-force", &(Trial){ try_dominators }, run_trials);
  return g_test_run ();
}
