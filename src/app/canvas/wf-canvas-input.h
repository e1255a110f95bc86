#pragma once

/* Handles the pointer, touch and the keys on the canvas. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

/* Turns what happens on @canvas into panning, zooming and events for the tool. The canvas keeps @editor
 * alive. */
void wf_canvas_input_attach (GtkWidget *canvas, WfEditor *editor);
