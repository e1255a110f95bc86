/* An export of several files is killed before each of its renames in turn. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/wf-array.h"
#include "formats/wf-overwrite.h"
#include "support/wf-test-files.h"
#include "support/wf-test-venue.h"

typedef enum {
  OVER_NOTHING,
  OVER_OUR_EXPORT,
  OVER_UNMARKED_FILES,
  N_STARTS,
} Start;

static int renames_before_kill = -1;

int __real_rename (const char *from, const char *to);
int __wrap_rename (const char *from, const char *to);

int
__wrap_rename (const char *from, const char *to)
{
  if (renames_before_kill >= 0 && renames_before_kill-- == 0)
    raise (SIGKILL);
  return __real_rename (from, to);
}

static void
export_to (const WfVenue *venue, const char *path)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  g_assert_true (wf_format_export (wf_format_for_path (path), venue, &(WfExportOptions){ &(WfRequest){ 0 } },
                                   path, notes, NULL));
}

/* FALSE if the export needed no more than @n_renames, and so was not killed. */
static gboolean
export_and_be_killed (const WfVenue *venue, const char *path, int n_renames)
{
  const pid_t child = fork ();
  int status = 0;

  if (child == 0) {
    renames_before_kill = n_renames;
    export_to (venue, path);
    _exit (0);
  }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (status == 0 || WTERMSIG (status) == SIGKILL);
  return status != 0;
}

static void
remove_marks (char **paths)
{
  g_autoptr (GRegex) last_cell = g_regex_new (",(wayfinder_export_\\w+)?$", G_REGEX_MULTILINE, 0, NULL);

  for (; *paths != NULL; paths++) {
    g_autofree char *table = NULL;

    g_assert_true (g_file_get_contents (*paths, &table, NULL, NULL));

    g_autofree char *unmarked = g_regex_replace_literal (last_cell, table, -1, 0, "", 0, NULL);

    g_assert_true (g_file_set_contents (*paths, unmarked, -1, NULL));
  }
}

/* 0 if the import is refused. */
static guint
count_imported_links (const char *path, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (WfVenue) venue = wf_format_import (NULL, path, &(WfImportOptions){ 0 }, notes, NULL, error);

  return venue != NULL ? wf_venue_count (venue, WF_ITEM_LINK) : 0;
}

static void
assert_refused_from_each (char **paths)
{
  for (; *paths != NULL; paths++) {
    g_autoptr (GError) error = NULL;

    if (!g_file_test (*paths, G_FILE_TEST_EXISTS))
      continue;
    g_assert_cmpuint (count_imported_links (*paths, &error), ==, 0);
    g_assert_nonnull (strstr (error->message, "interrupted"));
    g_assert_nonnull (strstr (error->message, "Export the venue again"));
  }
}

static guint
count_hidden_files (const char *beside)
{
  g_autofree char *folder = g_path_get_dirname (beside);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint n = 0;

  for (const char *name = g_dir_read_name (entries); name != NULL; name = g_dir_read_name (entries))
    n += *name == '.';
  return n;
}

static void
assert_nothing_to_lose (const char *path)
{
  g_autoptr (GArray) losses = wf_overwrite_list_losses (wf_format_for_path (path), path);

  WF_ARRAY_FOREACH (const WfLoss, loss, losses)
    g_assert_cmpint (*loss, ==, WF_LOSS_NONE);
}

static void
kill_at_each_rename (const char *folder, const char *name, Start start)
{
  g_autoptr (WfVenue) old = wf_test_sketch ("0,0 10,0", "1-2", NULL);
  g_autoptr (WfVenue) new = wf_test_sketch ("0,0 10,0 20,0 30,0", "1-2 2-3 3-4", NULL);
  int n_renames = 0;

  for (;; n_renames++) {
    g_autofree char *path = g_strdup_printf ("%s/%d-%d-%s", folder, start, n_renames, name);
    g_auto (GStrv) paths = wf_format_list_paths (wf_format_for_path (path), path);

    if (start != OVER_NOTHING)
      export_to (old, path);
    if (start == OVER_UNMARKED_FILES) {
      remove_marks (paths);
      g_usleep (20 * G_TIME_SPAN_MILLISECOND); /* The times of files are coarse. */
    }
    if (!export_and_be_killed (new, path, n_renames))
      break;

    if (n_renames > 0)
      assert_refused_from_each (paths);
    else if (start != OVER_NOTHING)
      g_assert_cmpuint (count_imported_links (path, NULL), ==, 1);
    g_assert_cmpuint (count_hidden_files (paths[0]), >, 0);

    /* The remedy works, with no --force. */
    if (n_renames > 0)
      assert_nothing_to_lose (path);
    export_to (new, path);
    g_assert_cmpuint (count_imported_links (path, NULL), ==, 3);
    g_assert_cmpuint (count_hidden_files (paths[0]), ==, 0);
  }
  g_assert_cmpint (n_renames, >=, 3);
}

static void
test_killed (gconstpointer name)
{
  g_autofree char *folder = wf_test_make_folder ();

  for (Start start = 0; start < N_STARTS; start++)
    kill_at_each_rename (folder, name, start);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/interrupted/csv", "g.csv", test_killed);
  g_test_add_data_func ("/interrupted/gtfs-folder", "feed/", test_killed);
  return g_test_run ();
}
