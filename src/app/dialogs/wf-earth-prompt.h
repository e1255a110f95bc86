#pragma once

/* Asks for the latitudes and longitudes of two points of the current floor, and places the venue on the
 * Earth. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

void wf_earth_prompt_run (GtkWindow *parent, WfEditor *editor, const WfPoint points[2]);
