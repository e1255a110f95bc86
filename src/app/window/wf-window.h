#pragma once

/* A window for one venue: the header bar, the "win." actions, and the welcome screen or a workspace. It
 * answers its editor's requests for dialogs. Use it through WfHost, which it implements. */

#include <adwaita.h>

#include "app/files/wf-host.h"

#define WF_TYPE_WINDOW (wf_window_get_type ())
G_DECLARE_FINAL_TYPE (WfWindow, wf_window, WF, WINDOW, AdwApplicationWindow)

WfWindow *wf_window_new (GtkApplication *application);
