#pragma once

#include "picture/wf-picture.h"
#include "route/directions/wf-units.h"
#include "route/trip/wf-trip.h"

/* A floor as a picture file. */

typedef enum {
  WF_RENDER_PNG,
  WF_RENDER_SVG,
  WF_RENDER_PDF,
} WfRenderFormat;

#define WF_RENDER_MAX_SIDE 16384

typedef struct {
  const WfVenue *venue;
  WfId floor;
  WfPicture *picture;       /* The floor's, or NULL to go without. */
  const WfRequest *request; /* What it avoids is drawn as closed, and what it allows is not private. */
  const WfTrip *trip;       /* Nullable. */
  WfUnits units;
  int width_px;   /* 0 for a size that suits the floor. */
  GError **doubt; /* Nullable. Set if places are left out because it is in doubt whether they are public. */
} WfRenderOptions;

/* An image for PNG; the others write themselves to @out. */
cairo_surface_t *wf_render_create_surface (WfRenderFormat format, WfPoint size, GByteArray *out);

/* On white, in the floor's proportions, without what is private.
 */
GBytes *wf_render_floor (const WfRenderOptions *options, WfRenderFormat format, GError **error);
