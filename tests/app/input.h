#pragma once

/* Real pointer and key events, sent through the X server to the windows of a session. Points are on the
 * screen. Nothing here runs the main loop unless it says so, so events can also be sent in a burst. */

#include "app/session.h"

/* Runs the main loop until GTK has handled all that was sent, and has painted @window since. */
void input_settle (gpointer window);

/* What a window manager would do: puts @window in the screen's corner, and gives it the keys. */
void input_activate (gpointer window);

/* The widget's bounds; it must be on show. */
WfBox input_locate (gpointer widget);

WfPoint input_get_pointer (void);
void input_move (WfPoint to);

/* Moves in a straight line, settling after each step. */
void input_sweep (gpointer window, WfPoint to, double step_px);

void input_click (guint button);

/* Keysyms with + between those that are held together, and spaces between strokes: "Control_L+z Escape". */
void input_press (const char *keys);
