#pragma once

#include <adwaita.h>

#define WF_TYPE_WINDOW (wf_window_get_type ())
G_DECLARE_FINAL_TYPE (WfWindow, wf_window, WF, WINDOW, AdwApplicationWindow)

WfWindow *wf_window_new (GtkApplication *application);

/* Shows the welcome page, unless there is something to show already. */
void wf_window_welcome (WfWindow *self);

/* Opens a venue, or starts one on a picture. It asks first if that would discard unsaved work. */
void wf_window_open (WfWindow *self, const char *path);

/* Offers back, one by one, any unsaved work that a crash left behind. For the first window. */
void wf_window_offer_drafts (WfWindow *self);
