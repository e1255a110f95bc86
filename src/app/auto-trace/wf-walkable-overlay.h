#pragma once

#include "render/drawing/wf-pen.h"
#include "trace/conflate/wf-picture-transform.h"

/* The walkable part of a picture as a wash of colour, which costs the same to paint at any zoom. */
typedef struct WfWalkableOverlay WfWalkableOverlay;

#define WF_COLOUR_WALKABLE 0xd61fe0U
#define WF_WALKABLE_OVERLAY_ALPHA 0.45

/* Slow. */
WfWalkableOverlay *wf_walkable_overlay_new (const WfWalkable *walkable);
void wf_walkable_overlay_free (WfWalkableOverlay *self);

/* @cr draws on an opaque image. */
void wf_walkable_overlay_paint (const WfWalkableOverlay *self, cairo_t *cr, const WfViewport *viewport,
                                const WfPictureTransform *transform);
