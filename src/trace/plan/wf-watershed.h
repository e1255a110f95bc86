#pragma once

/* Divides the floor at its narrow places, by a watershed of the distance transform. Two basins stay apart
 * only where the floor widens soon on both sides of the narrowest point, as it does at a door and does not
 * along a corridor.
 *
 * In: the grid, and its distance transform.
 * Out: the number of each cell's basin. */

#include "base/wf-progress.h"
#include "trace/plan/wf-plan-grid.h"

/* Basins are numbered from 1 up to, but not including, @n_numbers; a cell that is no floor gets 0. Returns
 * NULL if it is cancelled. */
guint32 *wf_watershed_new (const WfPlanGrid *grid, const guint16 *clearance, guint *n_numbers,
                           const WfProgress *progress);
