#pragma once

/* Paints a floor's picture where the venue places it, and works out how large the floor is. */

#include "picture/wf-picture.h"
#include "render/drawing/wf-pen.h"
#include "render/plan/wf-public-picture.h"
#include "trace/conflate/wf-picture-transform.h"
#include "venue/model/wf-floor.h"

typedef enum {
  WF_QUALITY_QUICK,
  WF_QUALITY_EXACT,
} WfQuality;

/* Returns the box round a floor's picture and items, in floor units. It has a margin if there is no picture,
 * and is never empty. */
WfBox wf_floor_get_extent (const WfVenue *venue, WfId floor, const WfPicture *picture);

void wf_paint_picture (cairo_t *cr, const WfViewport *viewport, const WfFloorPicture *placement,
                       WfPicture *picture, WfQuality quality);
void wf_paint_public_picture (cairo_t *cr, const WfViewport *viewport, const WfFloorPicture *placement,
                              WfPublicPicture *picture);
