#pragma once

/* Asks which groups of places are public, and saves the answer as the venue's `visitor_starts`. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

typedef void (*WfStartsFunc) (GtkWindow *parent);

/* Calls @then at once if nothing is in doubt, and otherwise when the user has answered. */
void wf_starts_dialog_settle (GtkWindow *parent, WfEditor *editor, WfStartsFunc then);

/* Asks in any case, to change an earlier answer. */
void wf_starts_dialog_run (GtkWindow *parent, WfEditor *editor, WfStartsFunc then);
