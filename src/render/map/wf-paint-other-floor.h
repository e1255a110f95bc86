#pragma once

#include "picture/wf-picture.h"
#include "render/map/wf-scene.h"

/* Another floor's network, and its @picture if that is given, faintly and in their place over the scene's
 * floor. */
void wf_paint_ghost (cairo_t *cr, const WfScene *scene, WfId floor, WfPicture *picture);
