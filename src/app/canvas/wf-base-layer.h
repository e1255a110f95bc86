#pragma once

#include "app/editor/wf-editor.h"
#include "render/map/wf-paint-picture.h"

/* What lies under the network in one viewport: the picture, faded as chosen, and the floor below. It is made
 * and released on the main thread; any one thread may fill it, and it never changes after that. */
typedef struct {
  WfVenue *venue; /* A snapshot. */
  WfRequest *request;
  WfId floor;
  WfViewport viewport;
  int pixel_ratio;
  WfColour surround;
  WfPicture *picture;
  WfFloorPicture placement;
  double opacity;
  WfId below; /* Or WF_NO_ID. */
  WfPicture *picture_below;
  WfQuality quality;

  cairo_surface_t *surface; /* NULL until it is filled. */
} WfBackdrop;

/* @surround is the colour round a picture. */
WfBackdrop *wf_backdrop_new (WfEditor *editor, WfViewport viewport, int pixel_ratio, WfColour surround);
WfBackdrop *wf_backdrop_ref (WfBackdrop *self);
void wf_backdrop_unref (WfBackdrop *self);

void wf_backdrop_fill (WfBackdrop *self);

/* Whether WF_QUALITY_EXACT would look better. */
gboolean wf_backdrop_can_sharpen (const WfBackdrop *self);

/* An opaque image that covers the viewport. */
cairo_surface_t *wf_backdrop_new_surface (const WfBackdrop *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfBackdrop, wf_backdrop_unref)
