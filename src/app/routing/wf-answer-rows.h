#pragma once

/* The rows of the Route panel's two lists: the directions, and the places in reach. Their owner is the
 * WfEditor. */

#include "app/widgets/wf-list.h"

extern const WfListOps wf_step_rows;
extern const WfListOps wf_reach_rows;
