#pragma once

/* A pointer stands at the edge of a sign's map for a place beyond it. It is the place's marker with an arrow.
 * Units are pixels. */

#include "render/drawing/wf-label-space.h"
#include "render/map/wf-scene.h"

#define WF_POINTER_RADIUS_PX 29.0

/* Where the line from @here to @target leaves the map, or the nearest spot along that edge that is free. */
WfPoint wf_sign_place_pointer (const WfLabelSpace *space, WfPoint here, WfPoint target);

void wf_sign_paint_pointer (cairo_t *cr, const WfScene *scene, WfPoint at, const WfPlace *place);
