#pragma once

/* Finds the pixels in which a plan's walls are drawn, by the morphological top-hat: what is darker, or paler,
 * than both of its sides. Text and furniture in the same ink are still among them.
 *
 * In: a picture.
 * Out: a binary image of the picture's cells. */

#include "picture/wf-picture.h"
#include "trace/pixels/wf-leptonica.h"
#include "trace/plan/wf-plan-grid.h"

/* @grid gives the size, less its margin, and gets `has_pale_walls` and `paper_share`. */
PIX *wf_ink_find (const WfPicture *picture, WfPlanGrid *grid);
