/* Traces painted parks and scores the results. WF_FIRST_MAP chooses other maps for a thorough run.
 * WF_OVERLAYS names a folder for pictures of those that fall short. */

#include "support/wf-test-files.h"
#include "trace/painter.h"
#include "trace/scorer.h"

#define N_QUICK_MAPS 4
#define QUICK_SIDE 1000
#define N_THOROUGH_MAPS 100
#define THOROUGH_SIDE 1800
#define MIN_THOROUGH_SHARE 0.85

static gboolean
is_good (Score score)
{
  return score.found >= 0.97 && score.real >= 0.97 && score.routes >= 0.9 && score.nodes <= 2;
}

static Score
trace_map (guint32 seed, int side)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "map.jpg", NULL);
  g_auto (PaintedMap) map = { 0 };

  painted_map_init (&map, seed, side, side);
  painted_map_save_jpeg (&map, path);

  const WfWalkableOptions options = { &map.sample, 1, NAN };
  g_autoptr (WfPicture) picture = wf_picture_load (path, 1, NULL, NULL);
  g_autoptr (WfWalkable) walkable = wf_walkable_new (picture, &options, NULL, NULL);
  g_autoptr (WfProposal) proposal = wf_proposal_new (walkable, NAN, NULL, NULL);
  const Score score = score_proposal (map.truth, proposal);

  g_test_message ("%s %u: found %.3f, real %.3f, routes %.3f, nodes %.2f (%s; width %.1f, tolerance %.1f)",
                  is_good (score) ? "good" : "POOR", seed, score.found, score.real, score.routes, score.nodes,
                  map.description, walkable->path_width, walkable->tolerance);
  if (!is_good (score) && g_getenv ("WF_OVERLAYS") != NULL) {
    g_autofree char *overlay = g_strdup_printf ("%s/%u.png", g_getenv ("WF_OVERLAYS"), seed);

    painted_map_save_overlay (&map, proposal, overlay);
  }
  return score;
}

static void
test_few (void)
{
  for (guint32 seed = 0; seed < N_QUICK_MAPS; seed++)
    g_assert_true (is_good (trace_map (seed, QUICK_SIDE)));
}

static void
test_many (void)
{
  const char *first = g_getenv ("WF_FIRST_MAP");
  const guint32 first_seed = first != NULL ? (guint32) g_ascii_strtoull (first, NULL, 10) : 0;
  int n_good = 0;

  for (guint32 i = 0; i < N_THOROUGH_MAPS; i++)
    n_good += is_good (trace_map (first_seed + i, THOROUGH_SIDE));
  g_test_message ("%d of %d maps are good", n_good, N_THOROUGH_MAPS);
  g_assert_cmpfloat (n_good, >=, MIN_THOROUGH_SHARE * N_THOROUGH_MAPS);
}

/* The scorer must notice missing links and false ones. */
static void
test_scorer (void)
{
  g_auto (PaintedMap) map = { 0 };
  g_auto (PaintedMap) half = { 0 };

  painted_map_init (&map, 0, 700, 700);
  painted_map_init (&half, 0, 700, 700);

  const Score same = score_proposal (map.truth, half.truth);

  g_assert_cmpfloat (same.found * same.real * same.routes * same.nodes, ==, 1);
  g_array_set_size (half.truth->links, half.truth->links->len / 2);
  g_assert_cmpfloat (score_proposal (map.truth, half.truth).found, <, 0.8);
  g_assert_cmpfloat (score_proposal (map.truth, half.truth).routes, <, 0.6);
  g_assert_cmpfloat (score_proposal (half.truth, map.truth).real, <, 0.8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/trace/maps/scorer", test_scorer);
  g_test_add_func ("/trace/maps/few", test_few);
  if (g_test_thorough ())
    g_test_add_func ("/trace/maps/many", test_many);
  return g_test_run ();
}
