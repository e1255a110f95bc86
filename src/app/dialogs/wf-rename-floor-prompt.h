#pragma once

/* Asks for a new name for the current floor. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

void wf_rename_floor_prompt_run (GtkWindow *parent, WfEditor *editor);
