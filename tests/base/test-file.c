#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/wf-error.h"
#include "base/wf-file.h"
#include "support/wf-test-files.h"

static gboolean
save (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return wf_file_save (path, bytes, error);
}

static void
assert_message (const GError *error, const char *path, const char *start)
{
  g_autofree char *expected = g_strdup_printf ("%s: %s", path, start);
  g_autofree char *found = g_strndup (error->message, strlen (expected));

  g_assert_cmpstr (found, ==, expected);
}

static void
test_read_up_to_a_limit (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a", "hello");
  g_autoptr (GBytes) bytes = wf_file_read (path, 5, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "hello", 5);
  g_assert_null (wf_file_read (path, 4, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_TOO_LARGE);
  assert_message (error, path, "the file is larger than the limit of 4");
}

static void
test_folder_is_no_file (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (GError) read_error = NULL;
  g_autoptr (GError) save_error = NULL;

  g_assert_null (wf_file_read (folder, G_MAXINT, &read_error));
  g_assert_error (read_error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  assert_message (read_error, folder, "cannot be read");
  g_assert_false (save (folder, "new", &save_error));
  g_assert_error (save_error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
}

static void
test_save_keeps_link_and_mode (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "real", "old");
  g_autofree char *link_path = g_build_filename (folder, "link", NULL);
  GStatBuf status;

  g_assert_no_errno (g_chmod (path, 0640));
  g_assert_no_errno (symlink ("real", link_path));
  g_assert_true (save (link_path, "new", NULL));

  wf_test_assert_file_holds (path, "new");
  wf_test_assert_folder_holds (folder, "link real");
  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

/* A limit on the size of files stands in for a full disk. Its signal is fatal, as it is in the editor. */
static void
test_failed_write_keeps_the_old_file (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a", "old");
  g_autofree char *large = g_strnfill (10000, 'x');
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max }));

  const gboolean saved = save (path, large, &error);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (saved);
  assert_message (error, path, "cannot be written");
  wf_test_assert_file_holds (path, "old");
  wf_test_assert_folder_holds (folder, "a");
}

static void
test_read_only_file_is_kept (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a", "old");
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_chmod (path, 0444));
  g_assert_false (save (path, "new", &error));
  assert_message (error, path, "the file is read-only");
  wf_test_assert_file_holds (path, "old");
}

static void
test_missing_folder (void)
{
  static const char *const names[] = { "missing/a", "missing/", "missing/../a" };
  g_autofree char *folder = wf_test_make_folder ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_build_filename (folder, names[i], NULL);
    g_autoptr (GError) error = NULL;

    g_assert_false (save (path, "new", &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    wf_test_assert_folder_holds (folder, "");
  }
}

static void
test_staged_file_waits_for_commit (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a", "old");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);

  wf_staged_file_free (wf_file_stage (path, bytes, NULL));
  wf_test_assert_folder_holds (folder, "a");

  g_autoptr (WfStagedFile) staged = wf_file_stage (path, bytes, NULL);

  wf_test_assert_file_holds (path, "old");
  g_assert_true (wf_staged_file_commit (staged, NULL));
  wf_test_assert_file_holds (path, "new");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/file/read-up-to-a-limit", test_read_up_to_a_limit);
  g_test_add_func ("/file/folder-is-no-file", test_folder_is_no_file);
  g_test_add_func ("/file/save-keeps-link-and-mode", test_save_keeps_link_and_mode);
  g_test_add_func ("/file/failed-write-keeps-the-old-file", test_failed_write_keeps_the_old_file);
  g_test_add_func ("/file/read-only-file-is-kept", test_read_only_file_is_kept);
  g_test_add_func ("/file/missing-folder", test_missing_folder);
  g_test_add_func ("/file/staged-file-waits-for-commit", test_staged_file_waits_for_commit);
  return g_test_run ();
}
