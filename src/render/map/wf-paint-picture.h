#pragma once

#include "picture/wf-picture.h"
#include "render/drawing/wf-pen.h"
#include "venue/model/wf-floor.h"

typedef enum {
  WF_QUALITY_QUICK,
  WF_QUALITY_EXACT,
} WfQuality;

/* @placement with the picture's own size wherever the file gave none. @picture may be NULL. */
WfFloorPicture wf_placement_complete (const WfFloorPicture *placement, const WfPicture *picture);

/* All that there is to see of a floor, with a margin where there is no picture; never empty. */
WfBox wf_floor_get_extent (const WfVenue *venue, WfId floor, const WfPicture *picture);

void wf_paint_picture (cairo_t *cr, const WfViewport *viewport, const WfFloorPicture *placement,
                       WfPicture *picture, WfQuality quality);
