#pragma once

/* The editor running in the test's own process, on a private X server and with a home folder of its own. */

#include "app/desktop.h"
#include "app/window/wf-window.h"

/* Call it once, after g_test_init(). FALSE if Xvfb or xdotool is not installed. Animations start off. */
gboolean session_start (void);
Desktop *session_get_desktop (void);

/* Runs the main loop once, or fails if @what is long overdue. */
void session_keep_waiting (gint64 since, const char *what);

#define SESSION_WAIT(condition)                                             \
  for (const gint64 waiting_since = g_get_monotonic_time (); !(condition);) \
  session_keep_waiting (waiting_since, G_STRLOC ": " #condition)

/* It shows the welcome screen. */
WfWindow *session_open_window (void);

/* Waits for its picture too. */
WfWindow *session_open_sample (const char *name);

/* Discards what is unsaved. */
void session_close_window (WfWindow *window);

/* A dialog that is on show over @parent, or NULL. */
GtkWindow *session_find_dialog (gpointer parent);

/* NULL on the welcome screen. */
WfEditor *session_get_editor (WfWindow *window);
