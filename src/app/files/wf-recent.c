#include "app/files/wf-recent.h"

#include "app/system/wf-install.h"

#define MAX_RECENT 6
#define MAX_REMEMBERED 100

static GStrv
list_after (const char *first)
{
  g_autoptr (GVariant) value = g_settings_get_value (wf_install_get_settings (), "recent-files");
  g_autofree const char **stored = g_variant_get_bytestring_array (value, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  guint n = first != NULL ? 1 : 0;

  if (first != NULL)
    g_strv_builder_add (paths, first);
  for (const char **path = stored; *path != NULL && n < MAX_RECENT; path++) {
    if (g_strcmp0 (*path, first) != 0 && g_file_test (*path, G_FILE_TEST_EXISTS)) {
      g_strv_builder_add (paths, *path);
      n++;
    }
  }
  return g_strv_builder_end (paths);
}

GStrv
wf_recent_list (void)
{
  return list_after (NULL);
}

void
wf_recent_add (const char *path)
{
  g_auto (GStrv) paths = list_after (path);

  g_settings_set_value (wf_install_get_settings (), "recent-files",
                        g_variant_new_bytestring_array ((const char *const *) paths, -1));
}

char *
wf_recent_recall (WfEditor *editor, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_value (wf_install_get_settings (), key);
  const char *choice = g_object_get_data (G_OBJECT (editor), key);

  for (gsize i = 0; choice == NULL && i < g_variant_n_children (value); i++) {
    const char *path = NULL, *stored = NULL;

    g_variant_get_child (value, i, "(^&ay^&ay)", &path, &stored);
    if (g_strcmp0 (path, wf_editor_get_path (editor)) == 0)
      choice = stored;
  }
  return g_strdup (choice);
}

void
wf_recent_remember (WfEditor *editor, const char *key, const char *choice)
{
  g_object_set_data_full (G_OBJECT (editor), key, g_strdup (choice), g_free);
  if (wf_editor_get_path (editor) == NULL)
    return;

  g_autoptr (GVariant) value = g_settings_get_value (wf_install_get_settings (), key);
  GVariantBuilder pairs;

  g_variant_builder_init (&pairs, g_variant_get_type (value));
  g_variant_builder_add (&pairs, "(^ay^ay)", wf_editor_get_path (editor), choice);
  for (gsize i = 0; i < MIN (g_variant_n_children (value), MAX_REMEMBERED); i++) {
    const char *path = NULL, *stored = NULL;

    g_variant_get_child (value, i, "(^&ay^&ay)", &path, &stored);
    if (!g_str_equal (path, wf_editor_get_path (editor)))
      g_variant_builder_add (&pairs, "(^ay^ay)", path, stored);
  }
  g_settings_set_value (wf_install_get_settings (), key, g_variant_builder_end (&pairs));
}
