#pragma once

/* The first stage of reading a plan. It sorts the connected components of the ink by size and shape, and
 * keeps the walls: not the sheet's frame, nor letters, symbols or furniture that stand free.
 *
 * In: a picture.
 * Out: a grid of walls and floor. Nothing is outside yet. */

#include "picture/wf-picture.h"
#include "trace/pixels/wf-leptonica.h"
#include "trace/plan/wf-plan-grid.h"

void wf_walls_find (const WfPicture *picture, WfPlanGrid *grid);

/* A binary image of the walls of @grid. */
PIX *wf_walls_dup_image (const WfPlanGrid *grid);
