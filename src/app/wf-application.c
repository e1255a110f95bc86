#include "app/wf-application.h"

#include <glib/gi18n.h>

#include "app/files/wf-open.h"
#include "app/files/wf-recover.h"
#include "app/system/wf-install.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "app/widgets/wf-style.h"
#include "app/window/wf-window.h"

struct _WfApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (WfApplication, wf_application, ADW_TYPE_APPLICATION)

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (const GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", _ ("Wayfinder"), "application-icon",
      WF_APP_ID, "version", WF_VERSION, "developer-name", _ ("The Wayfinder authors"), "comments",
      _ ("Trace the paths of a park, a campus, a hospital or a station, and give its visitors the best way between any two places."),
      "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void
help_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);
  g_autofree char *path = wf_install_find_help ();
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

  if (uri != NULL)
    gtk_show_uri (window, uri, GDK_CURRENT_TIME);
  else
    wf_dialog_tell (window, _ ("No Help Installed"),
                    _ ("The manual is in the “docs” folder of Wayfinder’s source."));
}

static void
wf_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit_cb }, { "about", about_cb }, { "help", help_cb } };
  g_autoptr (GAction) units = g_settings_create_action (wf_install_get_settings (), "units");
  g_autoptr (GAction) style = g_settings_create_action (wf_install_get_settings (), "style");

  G_APPLICATION_CLASS (wf_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  g_action_map_add_action (G_ACTION_MAP (application), units);
  g_action_map_add_action (G_ACTION_MAP (application), style);
  gtk_window_set_default_icon_name (WF_APP_ID);
  wf_style_start ();
}

static void
wf_application_activate (GApplication *application)
{
  WfWindow *window = wf_window_new (GTK_APPLICATION (application));

  wf_host_welcome (WF_HOST (window));
  gtk_window_present (GTK_WINDOW (window));
  wf_recover_offer_drafts (WF_HOST (window));
}

static void
wf_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++) {
    WfWindow *window = wf_window_new (GTK_APPLICATION (application));
    g_autofree char *uri = g_file_get_uri (files[i]);
    const char *path = g_file_peek_path (files[i]);

    wf_open_path (WF_HOST (window), path != NULL ? path : uri);
    gtk_window_present (GTK_WINDOW (window));
    if (i == n_files - 1)
      wf_recover_offer_drafts (WF_HOST (window));
  }
}

static int
wf_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("wayfinder %s\n", WF_VERSION);
  return 0;
}

static void
wf_application_class_init (WfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = wf_application_startup;
  application_class->activate = wf_application_activate;
  application_class->open = wf_application_open;
  application_class->handle_local_options = wf_application_handle_local_options;
}

static void
wf_application_init (WfApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE]"));
  g_application_set_option_context_summary (application, _ ("Opens a venue, or starts one on a picture."));
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE, _ ("Show the version"),
                                 NULL);
}

GApplication *
wf_application_new (void)
{
  /* A process for each start, so that trouble with one venue never takes another with it. */
  return g_object_new (WF_TYPE_APPLICATION, "application-id", WF_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
