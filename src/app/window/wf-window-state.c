#include "app/system/wf-install.h"
#include "app/window/wf-window-private.h"

/* These are read and written at set moments rather than bound, or one window would rearrange the others. */

void
wf_window_recall_layout (WfWindow *self)
{
  GSettings *settings = wf_install_get_settings ();
  int width = 0, height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  gtk_toggle_button_set_active (self->sidebar_button, g_settings_get_boolean (settings, "show-sidebar"));
  gtk_toggle_button_set_active (self->inspector_button, g_settings_get_boolean (settings, "show-inspector"));
}

void
wf_window_recall_panel (WfWindow *self)
{
  g_autofree char *panel = g_settings_get_string (wf_install_get_settings (), "panel");

  wf_workspace_show_panel (self->workspace, panel);
}

void
wf_window_remember_layout (WfWindow *self)
{
  GSettings *settings = wf_install_get_settings ();
  int width = 0, height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  if (self->workspace == NULL)
    return;
  g_settings_set_boolean (settings, "show-sidebar", gtk_toggle_button_get_active (self->sidebar_button));
  g_settings_set_boolean (settings, "show-inspector", gtk_toggle_button_get_active (self->inspector_button));
  g_settings_set_string (settings, "panel", wf_workspace_get_panel (self->workspace));
}
