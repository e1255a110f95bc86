#pragma once

#include "render/drawing/wf-viewport.h"
#include "render/wf-render.h"

typedef enum {
  WF_MAP_FOR_AUTHORS,
  WF_MAP_FOR_VISITORS, /* No closed places, no length, and no network where there is a picture. */
} WfMapAudience;

/* A finished map of one floor, on white and all in vectors. */
void wf_paint_map (cairo_t *cr, const WfRenderOptions *options, WfViewport viewport, WfMapAudience audience);
