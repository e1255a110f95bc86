#include <glib/gstdio.h>
#include <unistd.h>

#include "base/wf-path.h"
#include "support/wf-test-files.h"

static void
test_relative (void)
{
  static const char *const cases[][3] = {
    { "/a/b", "/a/b/c.png", "c.png" }, { "/a/b", "/a/bc/d.png", "../bc/d.png" },
    { "/", "/a/c.png", "a/c.png" },    { "/a/b", "/c.png", "../../c.png" },
    { "/a/b", "/a/b", "../b" },        { "/", "/", "." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *relative = wf_path_relative (cases[i][0], cases[i][1]);

    g_assert_cmpstr (relative, ==, cases[i][2]);
  }
}

static void
test_stem (void)
{
  static const char *const cases[][2] = {
    { "/maps/park.venue.json", "park" }, { "oslo.osm.gz", "oslo" },
    { "plan v1.2.png", "plan v1.2" },    { ".hidden", ".hidden" },
    { "caf\xe9.png", "caf\ufffd" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *stem = wf_path_get_stem (cases[i][0]);

    g_assert_cmpstr (stem, ==, cases[i][1]);
  }
}

static void
test_resolve (void)
{
  static const struct {
    const char *path, *resolved, *folder_resolved;
  } cases[] = {
    { "short/plan", "real/deep/plan", "real/deep/plan" },
    { "short/../x", "real/x", "real/x" },
    { "short/", "real/deep", "real/deep" },
    { "dangling", "real/deep/new", "dangling" },
    { "short/missing/x", "real/deep/missing/x", "real/deep/missing/x" },
    { "missing/../x", "missing/../x", "missing/../x" },
    { "loop", "loop", "loop" },
  };
  g_autofree char *start = g_get_current_dir ();
  g_autofree char *folder = wf_test_make_folder ();

  g_free (wf_test_put_file (folder, "real/deep/plan", ""));
  g_assert_no_errno (g_chdir (folder));
  g_assert_no_errno (symlink ("real/deep", "short"));
  g_assert_no_errno (symlink ("short/new", "dangling"));
  g_assert_no_errno (symlink ("loop", "loop"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *resolved = wf_path_resolve (cases[i].path);
    g_autofree char *folder_resolved = wf_path_resolve_folder (cases[i].path);
    g_autofree char *expected = g_build_filename (folder, cases[i].resolved, NULL);
    g_autofree char *folder_expected = g_build_filename (folder, cases[i].folder_resolved, NULL);

    g_assert_cmpstr (resolved, ==, expected);
    g_assert_cmpstr (folder_resolved, ==, folder_expected);
  }
  g_assert_no_errno (g_chdir (start));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/path/relative", test_relative);
  g_test_add_func ("/path/stem", test_stem);
  g_test_add_func ("/path/resolve", test_resolve);
  return g_test_run ();
}
