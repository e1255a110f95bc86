#pragma once

/* Tells the inside of the building from the rest of the sheet. The outside is wherever a disc that is wider
 * than any door can roll from the edge of the sheet. Small enclosures that stand apart, such as a legend or a
 * logo, are outside too.
 *
 * In and out: the grid, in which cells become WF_CELL_FORBIDDEN. */

#include "base/wf-progress.h"
#include "trace/plan/wf-plan-grid.h"

/* An enclosure that has one of the @n_samples is always kept. Returns FALSE if it is cancelled. */
gboolean wf_interior_find (WfPlanGrid *grid, const WfPoint *samples, guint n_samples,
                           const WfProgress *progress);
