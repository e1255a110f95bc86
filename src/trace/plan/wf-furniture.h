#pragma once

/* Erases furniture and the treads of stairs that are drawn like the walls, and touch them. Their lines
 * enclose small spaces with no door. Each of those is merged into one neighbour only, so no two rooms are
 * joined.
 *
 * In: a first division of the floor into spaces.
 * Out: the grid without those lines, nor the specks that they and the swings leave. */

#include "trace/plan/wf-spaces.h"

void wf_furniture_erase (WfPlanGrid *grid, const WfSpaces *spaces);
