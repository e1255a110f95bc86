#pragma once

/* Paints a scale bar in the bottom-left corner of the view. */

#include "render/map/wf-scene.h"
#include "route/directions/wf-units.h"

/* Paints nothing on a floor that is not calibrated. */
void wf_paint_scale_bar (cairo_t *cr, const WfScene *scene, WfUnits units);
