#pragma once

/* Paints the walkable part of a picture in a translucent colour. It keeps a mipmap, so painting costs the
 * same at any zoom. */

#include "render/drawing/wf-pen.h"
#include "trace/conflate/wf-picture-transform.h"

typedef struct WfWalkableOverlay WfWalkableOverlay;

#define WF_COLOUR_WALKABLE 0xd61fe0U
#define WF_WALKABLE_OVERLAY_ALPHA 0.35

/* This is slow, so call it on a worker. */
WfWalkableOverlay *wf_walkable_overlay_new (const WfWalkable *walkable);
void wf_walkable_overlay_free (WfWalkableOverlay *self);

/* @cr draws on an opaque image. */
void wf_walkable_overlay_paint (const WfWalkableOverlay *self, cairo_t *cr, const WfViewport *viewport,
                                const WfPictureTransform *transform);
