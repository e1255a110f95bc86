#include "support/wf-test-files.h"

#include <errno.h>
#include <gio/gio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/wf-text.h"

const char *__asan_default_options (void);

/* Isolated folders leak inside GLib, and only ASan's slow unwinder sees far enough in there for leaks.supp to
 * match. Asking for it here spares the programs that make no folder a fourfold slowdown. */
const char *
__asan_default_options (void)
{
  return "fast_unwind_on_malloc=0:malloc_context_size=12";
}

/* Isolated folders would hide the system's MIME database, by which pictures are recognised. */
__attribute__ ((constructor)) static void
keep_mime_database (void)
{
  g_content_type_set_mime_dirs ((const char *const[]){ "/usr/local/share/mime", "/usr/share/mime", NULL });
}

char *
wf_test_make_folder (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "files-XXXXXX", NULL);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0);
  g_assert_nonnull (g_mkdtemp (folder));
  return realpath (folder, NULL);
}

char *
wf_test_put_file (const char *folder, const char *name, const char *content)
{
  char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (parent, 0700), ==, 0);

  /* GLib 2.74 would leave the end of a longer file in place. */
  g_assert_true (truncate (path, 0) == 0 || errno == ENOENT);
  g_assert_true (g_file_set_contents_full (path, content, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
  return path;
}

void
wf_test_assert_file_holds (const char *path, const char *content)
{
  g_autofree char *found = NULL;
  g_autoptr (GError) error = NULL;

  g_file_get_contents (path, &found, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (found, ==, content);
}

void
wf_test_assert_folder_holds (const char *folder, const char *names)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  const char *name = NULL;

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (found, g_strdup (name));
  g_ptr_array_sort (found, wf_text_compare_indirect);
  g_ptr_array_add (found, NULL);

  g_autofree char *listing = g_strjoinv (" ", (GStrv) found->pdata);

  g_assert_cmpstr (listing, ==, names);
}
