#pragma once

/* Checks the accessibility of real widgets, and finds them. */

#include <gtk/gtk.h>

/* Fails unless every control on show under @root, a window or a popover, has an accessible name and is
 * reached by Tab, and unless a window fits a screen of 1024 × 640. */
void audit_check (gpointer root);

/* The first widget on show that is of @type, or NULL. */
gpointer audit_find (gpointer root, GType type);

/* Runs the main loop until @widget has been laid out and painted. */
void audit_await_frame (gpointer widget);
