#include "check/problems.h"
#include "support/wf-test-venue.h"

#define CROSS "0,0 20,0 10,10 10,-10"

static void
mark (WfVenue *venue, const char *key, gboolean intended)
{
  g_autoptr (GPtrArray) problems = check (venue);

  wf_problems_set_intended (problems, index_of_problem (problems, key), 1, venue, intended);
}

static void
test_saved (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (CROSS, "1-2 3-4 1-3", NULL);

  assert_keys (venue, "floor-not-calibrated:0 crossing:1,2");
  mark (venue, "floor-not-calibrated:0", TRUE);

  g_autoptr (WfVenue) loaded = save_and_load (venue);

  assert_keys (loaded, "crossing:1,2 (floor-not-calibrated:0)");
  mark (loaded, "floor-not-calibrated:0", FALSE);
  g_assert_null (wf_venue_get_header (loaded)->intended);
}

static void
test_stale_marks (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (
      CROSS, "1-2 3-4 1-3", "'intended': ['later-code:1', 'island:9', 'floor-not-calibrated:0']");
  const char *const kept[] = { "crossing:1,2", "floor-not-calibrated:0", "later-code:1", NULL };

  mark (venue, "crossing:1,2", TRUE);
  g_assert_cmpstrv (wf_venue_get_header (venue)->intended, kept);
}

static void
test_errors_stay (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("", "", METRES PLACES (PLACE ("a", 0, 0, "")) ", 'intended': ['no-access:a']");

  assert_keys (venue, "no-access:a");
}

static void
test_bridge_leaves_island (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (CROSS, "1-2 3-4", METRES);

  mark (venue, "crossing:1,2", TRUE);
  assert_keys (venue, "island:3 (crossing:1,2)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/intended/saved", test_saved);
  g_test_add_func ("/intended/stale-marks", test_stale_marks);
  g_test_add_func ("/intended/errors-stay", test_errors_stay);
  g_test_add_func ("/intended/bridge-leaves-island", test_bridge_leaves_island);
  return g_test_run ();
}
