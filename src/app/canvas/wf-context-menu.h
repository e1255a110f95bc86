#pragma once

/* The context menu for the selection. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

/* Selects what is at @pixel of the canvas, unless it already is, and offers what can be done with it. */
void wf_context_menu_show (GtkWidget *canvas, WfEditor *editor, WfPoint pixel);

/* Shows the menu at @pixel of @parent, and leaves the selection as it is. */
void wf_context_menu_show_selection (GtkWidget *parent, WfEditor *editor, WfPoint pixel);
