#pragma once

/* Draws the network of a plan: centre lines along its corridors, and a link from each door of a room to its
 * middle.
 *
 * In: the spaces, with their kinds and doorways.
 * Out: the points, links and rooms of a WfPlan, still in cells. */

#include "trace/plan/wf-plan.h"
#include "trace/plan/wf-spaces.h"

/* Returns FALSE if it is cancelled. */
gboolean wf_plan_network_draw (const WfSpaces *spaces, WfPlan *plan, const WfProgress *progress);
