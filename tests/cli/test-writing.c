/* No file that the command line writes may harm the one that it replaces. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "runner.h"
#include "support/wf-test-files.h"

#define FILES "g-nodes.csv g-places.csv g.csv g.graphml g.json g.pdf g.png g.svg"
#define EXPORT_CSV "export m.venue.json -o out/g.csv --force"

static const char *const commands[] = {
  EXPORT_CSV,
  "export m.venue.json -o out/g.graphml",
  "export m.venue.json -o out/g.json",
  "render m.venue.json --width 64 -o out/g.pdf",
  "render m.venue.json --width 64 -o out/g.png",
  "render m.venue.json --width 64 -o out/g.svg",
};

static void
put_old_files (const Cli *cli, const char *folder, int mode)
{
  g_auto (GStrv) names = g_strsplit (FILES, " ", -1);

  g_assert_no_errno (g_chdir (cli->folder));
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = wf_test_put_file (folder, *name, "old");

    g_assert_no_errno (g_chmod (path, mode));
  }
}

static void
assert_old_files_whole (void)
{
  g_auto (GStrv) names = g_strsplit (FILES, " ", -1);

  wf_test_assert_folder_holds ("out", FILES);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_build_filename ("out", *name, NULL);

    wf_test_assert_file_holds (path, "old");
  }
}

static void
assert_all_refuse (Cli *cli, const char *pattern)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    cli_refuse (cli, commands[i], pattern);
  assert_old_files_whole ();
}

static void
limit_file_size (gpointer unused)
{
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, 20 });
}

static void
test_write_fails_halfway (Cli *cli, gconstpointer unused)
{
  put_old_files (cli, "out", 0644);
  g_subprocess_launcher_set_child_setup (cli->launcher, limit_file_size, NULL, NULL);
  assert_all_refuse (cli, "*out/g.*: cannot be written: File too large\n");
}

static void
test_read_only_file (Cli *cli, gconstpointer unused)
{
  put_old_files (cli, "out", 0444);
  assert_all_refuse (cli, "*out/g.*: the file is read-only*");
}

static void
test_one_read_only_file_of_several (Cli *cli, gconstpointer unused)
{
  put_old_files (cli, "out", 0644);
  g_assert_no_errno (g_chmod ("out/g-places.csv", 0444));
  cli_refuse (cli, EXPORT_CSV, "*out/g-places.csv: the file is read-only*");
  assert_old_files_whole ();
}

/* Root then obeys permissions like anyone else. */
static void
drop_privilege (gpointer unused)
{
  prctl (PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

static void
test_read_only_folder (Cli *cli, gconstpointer unused)
{
  put_old_files (cli, "out", 0644);
  g_assert_no_errno (g_chmod ("out", 0555));
  g_subprocess_launcher_set_child_setup (cli->launcher, drop_privilege, NULL, NULL);
  assert_all_refuse (cli, "*out/g.*: its folder is read-only*");
  g_assert_no_errno (g_chmod ("out", 0755));
}

static void
test_links_and_permissions (Cli *cli, gconstpointer unused)
{
  g_auto (GStrv) names = g_strsplit (FILES, " ", -1);

  put_old_files (cli, "real", 0660);
  g_assert_no_errno (g_mkdir ("out", 0700));
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *target = g_build_filename ("..", "real", *name, NULL);
    g_autofree char *path = g_build_filename ("out", *name, NULL);

    g_assert_no_errno (symlink (target, path));
  }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    cli_run (cli, 0, commands[i]);

  wf_test_assert_folder_holds ("real", FILES);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_build_filename ("out", *name, NULL);
    GStatBuf status;

    g_assert_true (g_file_test (path, G_FILE_TEST_IS_SYMLINK));
    g_assert_no_errno (g_stat (path, &status));
    g_assert_cmpuint (status.st_mode & 0777, ==, 0660);
    g_assert_cmpint (status.st_size, >, (off_t) strlen ("old"));
  }
}

/* With pipes for its second and third files, the export shows that it has written the first, and then waits.
 */
static void
test_killed (Cli *cli, gconstpointer unused)
{
  cli_put_file (cli, "out/g.csv", "old");
  g_assert_no_errno (g_chdir (cli->folder));
  g_assert_no_errno (mkfifo ("out/g-nodes.csv", 0600));
  g_assert_no_errno (mkfifo ("out/g-places.csv", 0600));

  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawn (
      cli->launcher, NULL, g_getenv ("WF_CLI"), "export", "m.venue.json", "-o", "out/g.csv", NULL);
  const int second = g_open ("out/g-nodes.csv", O_RDONLY, 0);

  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  close (second);
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGKILL);
  wf_test_assert_file_holds ("out/g.csv", "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/writing/write-fails-halfway", test_write_fails_halfway);
  cli_add_test ("/writing/read-only-file", test_read_only_file);
  cli_add_test ("/writing/one-read-only-file-of-several", test_one_read_only_file_of_several);
  cli_add_test ("/writing/read-only-folder", test_read_only_folder);
  cli_add_test ("/writing/links-and-permissions", test_links_and_permissions);
  cli_add_test ("/writing/killed", test_killed);
  return g_test_run ();
}
