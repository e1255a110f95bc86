#include "app/window/wf-welcome.h"

#include <glib/gi18n.h>

#include "app/files/wf-recent.h"
#include "app/system/wf-install.h"
#include "base/wf-path.h"

struct _WfWelcome {
  AdwBin parent_instance;

  AdwPreferencesGroup *recent;
  AdwPreferencesGroup *samples;
};

G_DEFINE_FINAL_TYPE (WfWelcome, wf_welcome, ADW_TYPE_BIN)

static const struct {
  const char *file;
  const char *title;
  const char *subtitle;
  const char *icon_name;
} samples[] = {
  { "park.venue.json", N_ ("Larkmere Park"), N_ ("A theme park with winding paths"), "wf-ride-symbolic" },
  { "clinic.venue.json", N_ ("Fernwhistle Clinic"),
    N_ ("Three floors, with lifts, stairs and a staff corridor"), "wf-first-aid-symbolic" },
};

static void
add_row (AdwPreferencesGroup *group, const char *path, const char *title, const char *subtitle,
         const char *icon_name)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "subtitle-lines", 1, "icon-name", icon_name, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-path");
  adw_preferences_group_add (group, row);
  gtk_widget_show (GTK_WIDGET (group));
}

static void
wf_welcome_class_init (WfWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, WfWelcome, recent);
  gtk_widget_class_bind_template_child (widget_class, WfWelcome, samples);
}

static void
wf_welcome_init (WfWelcome *self)
{
  g_auto (GStrv) recent = wf_recent_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (char **path = recent; *path != NULL; path++) {
    g_autofree char *title = wf_path_get_stem (*path);
    g_autofree char *folder = wf_path_describe_folder (*path);

    add_row (self->recent, *path, title, folder, "document-open-recent-symbolic");
  }
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *path = wf_install_find_sample (samples[i].file);

    if (path != NULL)
      add_row (self->samples, path, _ (samples[i].title), _ (samples[i].subtitle), samples[i].icon_name);
  }
}
