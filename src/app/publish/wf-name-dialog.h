#pragma once

/* Asks what visitors call a venue that has no name yet, and gives it that name. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

typedef void (*WfNamedFunc) (GtkWindow *parent);

/* Calls @then at once if the venue has a name, and otherwise when the user has given one. */
void wf_name_dialog_settle (GtkWindow *parent, WfEditor *editor, WfNamedFunc then);
