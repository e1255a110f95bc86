#pragma once

#include "picture/wf-picture.h"
#include "publish/signs/wf-sign.h"

/* A floor's picture, recorded so that a PDF holds it once however many pages show it. */
typedef struct {
  cairo_surface_t *recording; /* NULL for a floor without a picture. */
  WfViewport viewport;
} WfSignPicture;

/* Records what the framed WfSigns of one floor show of its picture, as finely as the closest needs. */
WfSignPicture wf_sign_picture_record (const GPtrArray *signs, const WfFloor *floor, WfPicture *picture);

/* cairo 1.16 writes only those parts of a recording that fall within the first page to use it. This lays all
 * of it on that page, clipped to a dot which the map will cover. User space is in points. */
void wf_sign_picture_introduce (cairo_t *cr, const WfSignPicture *backdrop, WfPoint page_pt);

/* User space is in the pixels of @viewport. */
void wf_sign_picture_paint (cairo_t *cr, const WfViewport *viewport, const WfSignPicture *backdrop);
