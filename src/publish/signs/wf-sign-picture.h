#pragma once

/* Records a floor's picture, so that a PDF holds it once however many of its pages show it. */

#include "publish/signs/wf-sign.h"
#include "render/plan/wf-public-picture.h"

typedef struct {
  cairo_surface_t *recording; /* NULL for a floor without a picture. */
  WfViewport viewport;
  WfPublicPicture *picture; /* What was recorded. */
} WfSignPicture;

/* Records the part of the picture that the floor's WfSigns show, at the highest zoom among them. Their
 * viewports must be set. Takes @picture. */
WfSignPicture wf_sign_picture_record (const GPtrArray *signs, const WfFloor *floor, WfPublicPicture *picture);
void wf_sign_picture_clear (WfSignPicture *self);

/* cairo 1.16 writes only those parts of a recording that fall within the first page to use it. This lays all
 * of it on that page, clipped to a dot which the map will cover. User space is in points. */
void wf_sign_picture_embed (cairo_t *cr, const WfSignPicture *background, WfPoint page_pt);

/* User space is in the pixels of @viewport. */
void wf_sign_picture_paint (cairo_t *cr, const WfViewport *viewport, const WfSignPicture *background);
