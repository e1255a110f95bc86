#pragma once

/* A medial axis dents towards each side passage, recess and hall. This pulls the lines of corridors straight
 * again, as far as they still keep clear of the walls.
 *
 * In and out: the points of a plan, in cells. */

#include "trace/plan/wf-centre-lines.h"
#include "trace/plan/wf-plan.h"

/* @is_fixed says for each point whether it is a door's or a room's, and so must stay. */
void wf_corridors_straighten (WfPlan *plan, const WfCentreLines *lines, const guint8 *is_fixed);
