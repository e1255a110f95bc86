#pragma once

/* Asks how far apart two points of the current floor are, and sets its scale from that. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

void wf_calibrate_prompt_run (GtkWindow *parent, WfEditor *editor, const WfPoint points[2],
                              gboolean is_one_of_several);
