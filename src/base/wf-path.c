#include "base/wf-path.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define MAX_LINK_HOPS 40

static char *
make_absolute (const char *path)
{
  g_autofree char *current = g_get_current_dir ();

  return g_path_is_absolute (path) ? g_strdup (path) : g_build_filename (current, path, NULL);
}

char *
wf_path_resolve_folder (const char *path)
{
  g_autofree char *absolute = make_absolute (path);
  const char *name = strrchr (absolute, '/') + 1;

  for (const char *rest = name; rest > absolute; rest--) {
    g_autofree char *folder = g_strndup (absolute, (gsize) (rest - absolute));
    g_autofree char *real_folder = rest[-1] == '/' ? realpath (folder, NULL) : NULL;

    /* Below a folder that is missing, ".." leads nowhere and must not be tidied away. */
    if (real_folder != NULL)
      return rest == name ? g_canonicalize_filename (name, real_folder)
                          : g_build_filename (real_folder, rest, NULL);
  }
  return g_steal_pointer (&absolute);
}

char *
wf_path_resolve (const char *path)
{
  char *resolved = wf_path_resolve_folder (path);

  /* realpath() would give up on a link to a file that is yet to be written. */
  for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
    g_autofree char *target = g_file_read_link (resolved, NULL);

    if (target == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname (resolved);
    g_autofree char *next = g_build_filename (g_path_is_absolute (target) ? "/" : folder, target, NULL);

    g_free (resolved);
    resolved = wf_path_resolve_folder (next);
  }
  return resolved;
}

char *
wf_path_get_real_folder (const char *path)
{
  g_autofree char *resolved = wf_path_resolve (path);

  return g_path_get_dirname (resolved);
}

gboolean
wf_path_is_same_file (const char *a, const char *b)
{
  struct stat first;
  struct stat second;

  return stat (a, &first) == 0 && stat (b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

char *
wf_path_locate (const char *folder, const char *path)
{
  /* GLib would keep two leading slashes, as in //server/plan.png, and then one file would have two names. */
  while (g_str_has_prefix (path, "//"))
    path++;
  return g_canonicalize_filename (path, folder);
}

char *
wf_path_relative (const char *folder, const char *path)
{
  g_auto (GStrv) from = g_strsplit (g_str_equal (folder, "/") ? "" : folder + 1, "/", -1);
  g_auto (GStrv) to = g_strsplit (path + 1, "/", -1);
  GString *relative = g_string_new (NULL);
  guint shared = 0;

  while (from[shared] != NULL && to[shared] != NULL && to[shared + 1] != NULL &&
         g_str_equal (from[shared], to[shared]))
    shared++;
  for (guint i = shared; from[i] != NULL; i++)
    g_string_append (relative, "../");
  for (guint i = shared; to[i] != NULL; i++)
    g_string_append_printf (relative, "%s%s", i > shared ? "/" : "", to[i]);
  return g_string_free (relative->len > 0 ? relative : g_string_append_c (relative, '.'), FALSE);
}

char *
wf_path_get_stem (const char *path)
{
  static const char *const inner_extensions[] = { ".venue", ".osm" };
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  for (gsize i = 0; i < G_N_ELEMENTS (inner_extensions); i++) {
    if (g_str_has_suffix (name, inner_extensions[i]) && !g_str_equal (name, inner_extensions[i]))
      name[strlen (name) - strlen (inner_extensions[i])] = '\0';
  }
  return name;
}

gsize
wf_path_measure_without_gz (const char *path)
{
  const gsize length = strlen (path);
  const gsize suffix = strlen (".gz");

  return length > suffix && g_ascii_strcasecmp (path + length - suffix, ".gz") == 0 ? length - suffix
                                                                                    : length;
}

char *
wf_path_describe_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const char *home = g_get_home_dir ();
  const char *rest = g_str_has_prefix (folder, home) ? folder + strlen (home) : NULL;
  g_autofree char *brief = rest != NULL && *rest == '/' ? g_strconcat ("~", rest, NULL) : NULL;

  if (rest != NULL && *rest == '\0')
    return g_strdup (_ ("Home"));
  return g_filename_display_name (brief != NULL ? brief : folder);
}

gboolean
wf_path_names_folder (const char *path)
{
  return g_str_has_suffix (path, G_DIR_SEPARATOR_S) || g_file_test (path, G_FILE_TEST_IS_DIR);
}
