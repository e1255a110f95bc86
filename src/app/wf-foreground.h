#pragma once

#include "app/wf-editor.h"

/* The part of the canvas that is drawn afresh for each frame: the route, places, the selection and the tool.
 */
void wf_foreground_draw (WfEditor *editor, cairo_t *cr, const WfScene *scene);
