#include "app/session.h"

#include <ftw.h>

#include "app/files/wf-open.h"
#include "app/system/wf-install.h"
#include "app/wf-application.h"

#define PATIENCE_US (120 * G_TIME_SPAN_SECOND)
#define MAX_OPEN_FOLDERS 16

/* The server ends with this program, since GTK needs it to the last. */
static Desktop *desktop;
static GtkApplication *application;
static char *home;

static int
remove_cb (const char *path, const struct stat *status, int type, struct FTW *position)
{
  return remove (path);
}

static void
remove_home (void)
{
  nftw (home, remove_cb, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static void
make_home (void)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                         "XDG_STATE_HOME" };

  home = g_dir_make_tmp ("wayfinder-XXXXXX", NULL);
  g_assert_nonnull (home);
  g_assert_cmpint (atexit (remove_home), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
}

static gboolean
wake_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

gboolean
session_start (void)
{
  make_home ();
  desktop = desktop_new ();
  if (desktop == NULL)
    return FALSE;
  g_setenv ("DISPLAY", desktop_get_name (desktop), TRUE);
  application = GTK_APPLICATION (wf_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  /* So that a wait notices when it is overdue. */
  g_timeout_add_seconds (1, wake_cb, NULL);
  return TRUE;
}

Desktop *
session_get_desktop (void)
{
  return desktop;
}

void
session_keep_waiting (gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > PATIENCE_US) {
    g_autofree char *name = g_strdelimit (g_strconcat ("failed", g_test_get_path (), ".png", NULL), "/", '-');
    g_autofree char *path = g_test_build_filename (G_TEST_BUILT, name, NULL);

    cairo_surface_write_to_png (desktop_look (desktop), path);
    g_error ("Time ran out while waiting for %s; see %s", what, path);
  }
  g_main_context_iteration (NULL, TRUE);
}

WfWindow *
session_open_window (void)
{
  WfWindow *window = wf_window_new (application);

  wf_host_welcome (WF_HOST (window));
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

WfWindow *
session_open_sample (const char *name)
{
  g_autofree char *path = wf_install_find_sample (name);
  WfWindow *window = session_open_window ();

  wf_open_path (WF_HOST (window), path);
  SESSION_WAIT (session_get_editor (window) != NULL &&
                wf_editor_peek_picture (session_get_editor (window)) != NULL);
  return window;
}

void
session_close_window (WfWindow *window)
{
  if (session_get_editor (window) != NULL) {
    wf_host_focus_canvas (WF_HOST (window));
    wf_document_set_saved_state (
        wf_editor_get_document (session_get_editor (window)),
        wf_document_get_state (wf_editor_get_document (session_get_editor (window))));
  }
  gtk_window_close (GTK_WINDOW (window));
  SESSION_WAIT (gtk_application_get_windows (application) == NULL);
}

GtkWindow *
session_find_dialog (gpointer parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next) {
    if (gtk_window_get_transient_for (each->data) == parent && gtk_widget_get_mapped (each->data))
      return each->data;
  }
  return NULL;
}

WfEditor *
session_get_editor (WfWindow *window)
{
  return wf_host_get_editor (WF_HOST (window));
}
