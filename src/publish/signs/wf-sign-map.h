#pragma once

/* Paints the map on a sign, with its markers and labels. User space is in the pixels of its viewport. */

#include "publish/signs/wf-sign-picture.h"

void wf_sign_paint_map (cairo_t *cr, const WfSignSeries *series, const WfSign *sign,
                        const WfSignPicture *background);

/* The marker that says "You are here". */
void wf_sign_paint_marker (cairo_t *cr, WfPoint centre, double radius);
