#include "app/system/wf-install.h"

#include "base/wf-prefix.h"

#define HELP_PAGE "first-map.html"

static GSettings *
open_settings (void)
{
  g_autofree char *folder = wf_prefix_find_folder ("data", "wayfinder", "gschemas.compiled");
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
  g_autofree char *folder = wf_prefix_find_folder ("maps", "wayfinder/maps", name);

  return folder != NULL ? g_build_filename (folder, name, NULL) : NULL;
}

gboolean
wf_install_is_sample (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *sample = wf_install_find_sample (name);

  return g_strcmp0 (sample, path) == 0;
}

char *
wf_install_find_help (void)
{
  g_autofree char *folder = wf_prefix_find_folder ("data/help", "doc/wayfinder/help", HELP_PAGE);

  return folder != NULL ? g_build_filename (folder, HELP_PAGE, NULL) : NULL;
}
