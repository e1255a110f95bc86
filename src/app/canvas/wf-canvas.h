#pragma once

/* Shows an editor's floor, and gives the pointer and keys to its tool. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_CANVAS (wf_canvas_get_type ())
G_DECLARE_FINAL_TYPE (WfCanvas, wf_canvas, WF, CANVAS, GtkDrawingArea)

GtkWidget *wf_canvas_new (WfEditor *editor);
