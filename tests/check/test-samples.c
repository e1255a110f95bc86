#include "problems.h"
#include "venue/file/wf-venue-file.h"

static void
test_samples (void)
{
  g_autofree char *maps = g_test_build_filename (G_TEST_DIST, "..", "maps", NULL);
  g_autoptr (GDir) dir = g_dir_open (maps, 0, NULL);
  guint n_venues = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    if (!g_str_has_suffix (name, WF_VENUE_SUFFIX))
      continue;

    g_autofree char *path = g_build_filename (maps, name, NULL);
    g_autoptr (WfVenue) venue = wf_venue_load (path, NULL, NULL, NULL);

    g_test_message ("%s", name);
    g_assert_nonnull (venue);
    assert_keys (venue, "");
    n_venues++;
  }
  g_assert_cmpuint (n_venues, >=, 2);
}

static void
test_clinic_without_a_link (void)
{
  g_autoptr (WfVenue) venue = wf_venue_load (
      g_test_get_filename (G_TEST_DIST, "..", "maps", "clinic.venue.json", NULL), NULL, NULL, NULL);

  wf_venue_remove (venue, WF_ITEM_LINK, 14);

  g_autoptr (GPtrArray) problems = check (venue);

  g_assert_cmpuint (wf_problems_count (problems).n_warnings, >, 0);
  g_assert_nonnull (strstr (((const WfProblem *) problems->pdata[0])->message, "“Urgent Care”"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/samples/have-no-problems", test_samples);
  g_test_add_func ("/samples/clinic-without-a-link", test_clinic_without_a_link);
  return g_test_run ();
}
