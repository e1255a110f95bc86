#pragma once

/* The inspector's list of a place's entrances. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

/* Fills @box with the entrances of the selected place, and the means to add and remove them. */
void wf_entrances_fill (GtkBox *box, WfEditor *editor);
