#pragma once

/* The part of the canvas that is drawn afresh for each frame: the route, the crowd, places, the selection and
 * the tool's preview. */

#include "app/editor/wf-editor.h"
#include "render/map/wf-declutter.h"

/* @declutter is kept from frame to frame. */
void wf_foreground_draw (WfEditor *editor, cairo_t *cr, const WfScene *scene, WfDeclutter *declutter,
                         gboolean with_selection);
