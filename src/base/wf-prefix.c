#include "base/wf-prefix.h"

#include <libintl.h>
#include <locale.h>

#include "base/wf-path.h"

/* Both programs are built two folders down. */
#define BUILT_TO_TOP "../.."

static char *
locate (const char *from_program, const char *folder)
{
  g_autofree char *home = wf_path_get_real_folder ("/proc/self/exe");
  g_autofree char *relative = g_build_filename (from_program, folder, NULL);

  return g_canonicalize_filename (relative, home);
}

static char *
keep_if_holding (char *folder, const char *file)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_clear_pointer (&folder, g_free);
  return folder;
}

char *
wf_prefix_find_folder (const char *when_built, const char *when_installed, const char *file)
{
  char *installed = keep_if_holding (locate (WF_BIN_TO_DATA, when_installed), file);

  return installed != NULL ? installed : keep_if_holding (locate (BUILT_TO_TOP, when_built), file);
}

void
wf_prefix_start_locale (void)
{
  g_autofree char *folder = locate (WF_BIN_TO_DATA, "locale");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
