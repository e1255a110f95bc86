/* Saves that are killed or run out of space, and what a save keeps of the old file. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sched.h>
#include <signal.h>
#include <sys/mount.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/wf-file.h"
#include "support/wf-test-files.h"

#define EXIT_UNABLE 77
#define ACL "system.posix_acl_access"

static gboolean
save_zeros (const char *path, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strnfill (size, '0'), size);

  return wf_file_save (path, bytes, error);
}

/* Returns the wait status. */
static int
run_in_child (void (*run) (const char *path), const char *path)
{
  const pid_t child = fork ();
  int status = 0;

  if (child == 0) {
    run (path);
    _exit (0);
  }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

/* Dies between writing the new content and putting it in place. */
static void
save_and_be_killed (const char *path)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (WfStagedFile) staged = wf_file_stage (path, bytes, NULL);

  if (staged != NULL)
    raise (SIGKILL);
}

static void
test_killed (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a", "old");

  g_assert_cmpint (WTERMSIG (run_in_child (save_and_be_killed, path)), ==, SIGKILL);
  wf_test_assert_file_holds (path, "old");
  g_assert_true (save_zeros (path, 2, NULL));
  wf_test_assert_folder_holds (folder, "a");
  g_assert_cmpint (WTERMSIG (run_in_child (save_and_be_killed, path)), ==, SIGKILL);
  wf_test_assert_file_holds (path, "00");
}

static gboolean
put_setting (const char *path, const char *text)
{
  const int fd = g_open (path, O_WRONLY, 0);

  return fd >= 0 && write (fd, text, strlen (text)) > 0 && close (fd) == 0;
}

/* The namespaces need no privileges, and take the disk with them when the process ends. */
static gboolean
mount_small_disk (const char *folder)
{
  g_autofree char *user = g_strdup_printf ("0 %u 1", geteuid ());
  g_autofree char *group = g_strdup_printf ("0 %u 1", getegid ());

  return unshare (CLONE_NEWUSER | CLONE_NEWNS) == 0 && put_setting ("/proc/self/setgroups", "deny") &&
         put_setting ("/proc/self/uid_map", user) && put_setting ("/proc/self/gid_map", group) &&
         mount ("small", folder, "tmpfs", 0, "size=256k") == 0;
}

static void
fill_small_disk (const char *folder)
{
  if (!mount_small_disk (folder))
    _exit (EXIT_UNABLE);

  g_autofree char *path = wf_test_put_file (folder, "a", "old");
  g_autoptr (GError) error = NULL;

  g_assert_false (save_zeros (path, 1 << 20, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  wf_test_assert_file_holds (path, "old");
  wf_test_assert_folder_holds (folder, "a");

  /* The failure has given its space back. */
  g_assert_true (save_zeros (path, 1 << 17, NULL));
}

static void
test_full_disk (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  const int status = run_in_child (fill_small_disk, folder);

  if (WEXITSTATUS (status) == EXIT_UNABLE)
    g_test_skip ("This system lets no user mount a tmpfs");
  else
    g_assert_cmpint (status, ==, 0);
}

static guint
count_files (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint n = 0;

  while (g_dir_read_name (entries) != NULL)
    n++;
  return n;
}

static void
test_abandoned_files_are_removed (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a", "old");
  g_autofree char *other = wf_test_put_file (folder, ".wayfinder-notes", "mine");
  g_autofree char *slow = g_build_filename (folder, "slow", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (WfStagedFile) alive = wf_file_stage (slow, bytes, NULL);

  g_assert_cmpint (WTERMSIG (run_in_child (save_and_be_killed, path)), ==, SIGKILL);
  g_assert_cmpuint (count_files (folder), ==, 4);

  g_assert_true (save_zeros (path, 2, NULL));
  g_assert_cmpuint (count_files (folder), ==, 3);
  g_assert_true (wf_staged_file_commit (alive, NULL));
  wf_test_assert_file_holds (slow, "new");
  wf_test_assert_file_holds (other, "mine");
  wf_test_assert_folder_holds (folder, ".wayfinder-notes a slow");
}

static void
test_owner_and_access_list (void)
{
  /* u::rw, u:1:rw, g::-, mask::rw, o::-. With the mode alone, the group would get what user 1 has. */
  static const char acl[] = "\2\0\0\0\1\0\6\0\xff\xff\xff\xff\2\0\6\0\1\0\0\0\4\0\0\0\xff\xff\xff\xff"
                            "\x10\0\6\0\xff\xff\xff\xff\x20\0\0\0\xff\xff\xff\xff";
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a", "old");
  char kept[sizeof acl];
  GStatBuf status;

  if (setxattr (path, ACL, acl, sizeof acl - 1, 0) != 0 || chown (path, 2, 3) != 0) {
    g_test_skip ("This needs root, and a file system with access control lists");
    return;
  }
  g_assert_true (save_zeros (path, 1, NULL));
  g_assert_cmpmem (kept, getxattr (path, ACL, kept, sizeof kept), acl, sizeof acl - 1);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_uid, ==, 2);
  g_assert_cmpuint (status.st_gid, ==, 3);
}

static void
test_new_file_follows_umask (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "a", NULL);
  const mode_t usual = umask (027);
  GStatBuf status;

  g_assert_true (save_zeros (path, 1, NULL));
  umask (usual);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/saving/killed", test_killed);
  g_test_add_func ("/saving/full-disk", test_full_disk);
  g_test_add_func ("/saving/abandoned-files-are-removed", test_abandoned_files_are_removed);
  g_test_add_func ("/saving/owner-and-access-list", test_owner_and_access_list);
  g_test_add_func ("/saving/new-file-follows-umask", test_new_file_follows_umask);
  return g_test_run ();
}
