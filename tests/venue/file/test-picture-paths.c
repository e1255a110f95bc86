#include <glib/gstdio.h>
#include <unistd.h>

#include "support/wf-test-files.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-floor.h"

#define WITH_PICTURE(path) "'floors': [{'id': 'G', 'picture': {'path': '" path "'}}]"

/* Works in a new folder, where site/a.venue.json has the picture site/plans/g.png. */
static void
enter_site (const char *members)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *text = wf_test_wrap_members (members);

  g_free (wf_test_put_file (folder, "site/plans/g.png", "the plan"));
  g_free (wf_test_put_file (folder, "site/a.venue.json", text));
  g_assert_no_errno (g_chdir (folder));
  g_assert_no_errno (g_mkdir_with_parents ("site/drafts/deep", 0700));
}

static void
save_as (const char *from, const char *to)
{
  g_autoptr (WfVenue) venue = wf_venue_load (from, NULL, NULL, NULL);

  g_assert_true (wf_venue_save (venue, to, NULL, NULL));
}

static void
assert_finds_picture (const char *path)
{
  g_autoptr (WfVenue) venue = wf_venue_load (path, NULL, NULL, NULL);

  wf_test_assert_file_holds (wf_venue_get_first_floor (venue)->picture.path, "the plan");
}

static void
test_folder_is_moved (void)
{
  enter_site (WITH_PICTURE ("plans/g.png"));
  save_as ("site/a.venue.json", "site/drafts/deep/b.venue.json");
  save_as ("site/drafts/deep/b.venue.json", "c.venue.json");
  assert_finds_picture ("c.venue.json");

  g_assert_no_errno (g_rename ("site", "caf\xe9"));
  save_as ("caf\xe9/a.venue.json", "caf\xe9/a.venue.json");
  assert_finds_picture ("caf\xe9/a.venue.json");
  assert_finds_picture ("caf\xe9/drafts/deep/b.venue.json");
}

static void
test_saved_through_links (void)
{
  enter_site (WITH_PICTURE ("plans/g.png"));
  g_assert_no_errno (symlink ("site/drafts/deep", "shortcut"));
  g_assert_no_errno (symlink ("site/drafts/c.venue.json", "link.venue.json"));
  save_as ("site/a.venue.json", "shortcut/b.venue.json");
  save_as ("shortcut/b.venue.json", "link.venue.json");
  assert_finds_picture ("shortcut/b.venue.json");
  assert_finds_picture ("site/drafts/deep/b.venue.json");
  assert_finds_picture ("link.venue.json");
  assert_finds_picture ("site/drafts/c.venue.json");
}

static void
test_linked_folder_of_plans_stays_linked (void)
{
  enter_site (WITH_PICTURE ("current/g.png"));
  g_assert_no_errno (symlink ("plans", "site/current"));
  save_as ("site/a.venue.json", "site/a.venue.json");
  g_assert_no_errno (g_rename ("site/plans", "site/newer"));
  g_assert_no_errno (g_unlink ("site/current"));
  g_assert_no_errno (symlink ("newer", "site/current"));
  assert_finds_picture ("site/a.venue.json");
}

static void
test_two_leading_slashes (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (WITH_PICTURE ("/" WF_TEST_FOLDER "/g.png"));

  g_assert_cmpstr (wf_venue_get_first_floor (venue)->picture.path, ==, WF_TEST_FOLDER "/g.png");
  wf_test_assert_valid (venue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/picture-paths/folder-is-moved", test_folder_is_moved);
  g_test_add_func ("/picture-paths/saved-through-links", test_saved_through_links);
  g_test_add_func ("/picture-paths/linked-folder-of-plans-stays-linked",
                   test_linked_folder_of_plans_stays_linked);
  g_test_add_func ("/picture-paths/two-leading-slashes", test_two_leading_slashes);
  return g_test_run ();
}
