#pragma once

/* Paints another floor faintly over the current one, to help with lining floors up. */

#include "picture/wf-picture.h"
#include "render/map/wf-scene.h"

/* Paints the network of @floor, and its @picture unless that is NULL, aligned with the scene's floor. */
void wf_paint_other_floor (cairo_t *cr, const WfScene *scene, WfId floor, WfPicture *picture);
