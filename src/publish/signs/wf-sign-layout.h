#pragma once

/* Lays out and paints one sign: its header, map, list of facilities and QR code. User space is in points. */

#include "publish/signs/wf-sign-map.h"

/* A viewport with the size of the map on such a page. */
WfViewport wf_sign_size_map (WfPoint page_pt);

void wf_sign_paint (cairo_t *cr, const WfSignSeries *series, const WfSign *sign,
                    const WfSignPicture *background);
