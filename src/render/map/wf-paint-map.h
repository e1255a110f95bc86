#pragma once

#include "picture/wf-picture.h"
#include "render/drawing/wf-viewport.h"
#include "route/directions/wf-units.h"
#include "route/trip/wf-trip.h"

typedef struct {
  const WfVenue *venue; /* All of it is painted, so the caller must take out what is private. */
  WfId floor;
  WfPicture *picture;       /* Nullable. */
  const WfRequest *request; /* What it avoids is drawn as closed. */
  const WfTrip *trip;       /* Nullable. */
  WfUnits units;
} WfMapContent;

typedef enum {
  WF_MAP_FOR_AUTHORS,
  WF_MAP_FOR_VISITORS, /* No closed places, no length, and no network where there is a picture. */
} WfMapAudience;

/* A finished map of one floor, on white and all in vectors. */
void wf_paint_map (cairo_t *cr, const WfMapContent *content, WfViewport viewport, WfMapAudience audience);
