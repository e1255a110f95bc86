#pragma once

/* Antialiased lines one pixel wide, by Xiaolin Wu's algorithm. Writing the pixels directly is about thirty
 * times quicker than stroking with cairo. */

#include "render/drawing/wf-pixel-access.h"

/* The ends are in cairo's user space. */
void wf_hairline_draw (const WfPixelAccess *access, WfPoint from, WfPoint to, WfColour colour);
