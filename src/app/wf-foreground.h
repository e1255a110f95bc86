#pragma once

#include "app/wf-editor.h"
#include "render/wf-crowd.h"

/* The part of the canvas that is drawn afresh for each frame: the route, places, the selection and the tool.
 * @crowd is kept from frame to frame. */
void wf_foreground_draw (WfEditor *editor, cairo_t *cr, const WfScene *scene, WfCrowd *crowd,
                         gboolean with_selection);
