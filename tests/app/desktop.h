#pragma once

/* A private X server with no window manager, and a user at its keyboard. It ends with the test program. */

#include <gio/gio.h>

#include "render/pixels.h"

typedef struct Desktop Desktop;

typedef gulong WindowId;

/* NULL if Xvfb or xdotool is not installed. */
Desktop *desktop_new (void);
void desktop_free (Desktop *self);

/* The value of DISPLAY for it. */
const char *desktop_get_name (const Desktop *self);

/* Starts a GTK program here that has @home for all its files and settings. A critical warning aborts it. Its
 * stderr goes to the file @log, unless that is NULL. */
GSubprocess *desktop_launch (Desktop *self, const char *home, const char *const *argv, const char *log);

/* The newest window on show that is, or is not, a dialog, and has @title unless that is NULL; or 0. */
WindowId desktop_find_window (Desktop *self, gboolean dialog, const char *title);
gboolean desktop_shows (Desktop *self, WindowId window);
void desktop_focus (Desktop *self, WindowId window);

/* Asks the window for a sign of life. It answers once it has read every event sent before. */
void desktop_ping (Desktop *self, WindowId window);
gboolean desktop_has_answer (Desktop *self);

/* Runs xdotool, with the arguments split as a shell would. */
void desktop_send (Desktop *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Single events, quicker than xdotool. The server has sent each on by the time that it returns. */
void desktop_move_pointer (Desktop *self, WfPoint on_screen);
void desktop_set_button (Desktop *self, guint button, gboolean down);
void desktop_set_key (Desktop *self, const char *keysym, gboolean down);

/* Where the window's top-left corner is on the screen. */
WfPoint desktop_locate (Desktop *self, WindowId window);
void desktop_move_window (Desktop *self, WindowId window, WfPoint on_screen);

/* The screen as it is now, lent until the next call. */
cairo_surface_t *desktop_look (Desktop *self);
