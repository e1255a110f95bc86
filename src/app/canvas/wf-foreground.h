#pragma once

#include "app/editor/wf-editor.h"
#include "render/map/wf-declutter.h"

/* The part of the canvas that is drawn afresh for each frame: the route, places, the selection and the tool.
 * @declutter is kept from frame to frame. */
void wf_foreground_draw (WfEditor *editor, cairo_t *cr, const WfScene *scene, WfDeclutter *declutter,
                         gboolean with_selection);
