#pragma once

/* Keeps a window's size and panes in the settings. They are read and written at set moments rather than
 * bound, or one window would rearrange the others. */

#include "app/window/wf-workspace.h"

void wf_window_state_restore (GtkWindow *window, GtkToggleButton *sidebar_button,
                              GtkToggleButton *inspector_button);
void wf_window_state_restore_panel (WfWorkspace *workspace);

/* @workspace may be NULL. */
void wf_window_state_save (GtkWindow *window, GtkToggleButton *sidebar_button,
                           GtkToggleButton *inspector_button, WfWorkspace *workspace);
