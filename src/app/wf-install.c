#include "app/wf-install.h"

#include "base/wf-path.h"

/* Each is given relative to the program's folder. */
static char *
find_folder (const char *when_built, const char *when_installed, const char *holding)
{
  g_autofree char *home = wf_path_get_real_folder ("/proc/self/exe");
  const char *const candidates[] = { when_built, when_installed };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++) {
    g_autofree char *folder = g_canonicalize_filename (candidates[i], home);
    g_autofree char *file = g_build_filename (folder, holding, NULL);

    if (g_file_test (file, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&folder);
  }
  return NULL;
}

static GSettings *
open_settings (void)
{
  g_autofree char *folder =
      find_folder ("../../data", WF_BIN_TO_DATA "/glib-2.0/schemas", "gschemas.compiled");
  GSettingsSchemaSource *source =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL) : NULL;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, WF_APP_ID, FALSE) : NULL;

  g_clear_pointer (&source, g_settings_schema_source_unref);
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (WF_APP_ID);
}

GSettings *
wf_install_get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings ();
  return settings;
}

char *
wf_install_find_sample (const char *name)
{
  g_autofree char *folder = find_folder ("../../maps", WF_BIN_TO_DATA "/wayfinder/maps", name);

  return folder != NULL ? g_build_filename (folder, name, NULL) : NULL;
}

gboolean
wf_install_is_sample (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *sample = wf_install_find_sample (name);

  return g_strcmp0 (sample, path) == 0;
}
