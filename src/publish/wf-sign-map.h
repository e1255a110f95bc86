#pragma once

#include "picture/wf-picture.h"
#include "publish/wf-sign.h"

/* The map on a sign. User space is in the pixels of its viewport. */

/* A floor's picture, recorded so that a PDF holds it once however many pages show it. */
typedef struct {
  cairo_surface_t *recording; /* NULL for a floor without a picture. */
  WfViewport viewport;
} WfSignBackdrop;

/* Aims the viewport, whose size is set, at the place and as many of its facilities as fit. */
void wf_sign_frame_map (WfSign *sign, const WfVenue *venue, WfBox extent);

/* Records what the framed WfSigns of one floor show of its picture, as finely as the closest needs. */
WfSignBackdrop wf_sign_record_backdrop (const GPtrArray *signs, const WfFloor *floor, WfPicture *picture);

/* cairo 1.16 writes only those parts of a recording that fall within the first page to use it. This lays all
 * of it on that page, clipped to a dot which the map will cover. User space is in points. */
void wf_sign_introduce_backdrop (cairo_t *cr, const WfSignBackdrop *backdrop, WfPoint page_pt);

void wf_sign_paint_map (cairo_t *cr, const WfSignSeries *series, const WfSign *sign,
                        const WfSignBackdrop *backdrop);

/* The marker that says "You are here". */
void wf_sign_paint_marker (cairo_t *cr, WfPoint centre, double radius);
