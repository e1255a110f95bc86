#pragma once

#include "publish/signs/wf-sign-picture.h"

/* The map on a sign. User space is in the pixels of its viewport. */

void wf_sign_paint_map (cairo_t *cr, const WfSignSeries *series, const WfSign *sign,
                        const WfSignPicture *backdrop);

/* The marker that says "You are here". */
void wf_sign_paint_marker (cairo_t *cr, WfPoint centre, double radius);
