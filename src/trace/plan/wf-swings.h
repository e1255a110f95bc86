#pragma once

/* Opens the doors that a plan draws as a leaf and the arc of its swing. It fits circles to the borders of the
 * walls, and takes a thin quarter circle with a wall at its centre for a swing.
 *
 * In and out: the grid of walls, from which the swings and their thresholds are erased. */

#include "trace/plan/wf-plan-grid.h"

void wf_swings_open (WfPlanGrid *grid);
