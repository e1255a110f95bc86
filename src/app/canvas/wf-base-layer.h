#pragma once

/* The pixels that lie under the network in one viewport: the picture, faded as chosen, and the floor below.
 * It is made and released on the main thread. Any one thread may fill it, and it never changes after that. */

#include "app/editor/wf-editor.h"
#include "render/map/wf-paint-picture.h"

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
} WfBaseLayer;

/* @surround is the colour round a picture. */
WfBaseLayer *wf_base_layer_new (WfEditor *editor, WfViewport viewport, int pixel_ratio, WfColour surround);
WfBaseLayer *wf_base_layer_ref (WfBaseLayer *self);
void wf_base_layer_unref (WfBaseLayer *self);

void wf_base_layer_fill (WfBaseLayer *self);

/* Whether WF_QUALITY_EXACT would look better. */
gboolean wf_base_layer_can_sharpen (const WfBaseLayer *self);

/* An opaque image that covers the viewport. */
cairo_surface_t *wf_base_layer_new_surface (const WfBaseLayer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfBaseLayer, wf_base_layer_unref)
