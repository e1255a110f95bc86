#pragma once

/* Exports one floor as a PNG, SVG or PDF file. */

#include "picture/wf-picture.h"
#include "route/directions/wf-units.h"
#include "route/trip/wf-trip.h"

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
  int width_px; /* 0 for a size that suits the floor. */
  /* Nullable. It is set if places are left out because it is unclear whether they are public. */
  GError **doubt;
} WfRenderOptions;

/* A PDF or SVG surface writes itself to @out. A PNG surface is an image, which the caller must encode. */
cairo_surface_t *wf_render_create_surface (WfRenderFormat format, WfPoint size, GByteArray *out);

/* Returns the file's bytes. The map is on white, has the floor's proportions, and leaves out what is
 * private, also from the picture. */
GBytes *wf_render_floor (const WfRenderOptions *options, WfRenderFormat format, GError **error);
