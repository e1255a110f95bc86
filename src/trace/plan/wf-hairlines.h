#pragma once

/* Many plans draw walls thick, and furniture, stairs and the swings of doors thin. This erases the thin lines
 * by a morphological opening, unless that shows them to be partitions, by making the rooms much larger.
 *
 * In and out: the grid, once its outside is known, so that windows still close the building. */

#include "base/wf-progress.h"
#include "trace/plan/wf-plan-grid.h"

void wf_hairlines_erase (WfPlanGrid *grid, const WfProgress *progress);
