#pragma once

/* The Join Floors dialog. */

#include <gtk/gtk.h>

#include "app/editor/wf-pick.h"

/* Asks what joins floors at @spot of the current floor, and which floors; then makes or changes it. */
void wf_connect_prompt_run (GtkWindow *parent, WfEditor *editor, WfSnap spot);
