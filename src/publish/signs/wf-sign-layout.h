#pragma once

#include "publish/signs/wf-sign-map.h"

/* The layout of a sign. User space is in points. */

/* A viewport with the size of the map on such a page. */
WfViewport wf_sign_size_map (WfPoint page_pt);

void wf_sign_paint (cairo_t *cr, const WfSignSeries *series, const WfSign *sign,
                    const WfSignPicture *backdrop);
