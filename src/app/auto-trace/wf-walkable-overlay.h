#pragma once

#include "render/drawing/wf-pen.h"
#include "trace/conflate/wf-picture-transform.h"

/* The walkable part of a picture as a wash of colour, which costs the same to paint at any zoom. */
typedef struct WfTint WfTint;

#define WF_COLOUR_TINT 0xd61fe0U
#define WF_TINT_ALPHA 0.45

/* Slow. */
WfTint *wf_tint_new (const WfWalkable *walkable);
void wf_tint_free (WfTint *self);

/* @cr draws on an opaque image. */
void wf_tint_paint (const WfTint *self, cairo_t *cr, const WfViewport *viewport, const WfPlacing *placing);
