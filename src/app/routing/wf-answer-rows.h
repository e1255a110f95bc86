#pragma once

#include "app/widgets/wf-list.h"

/* Lists of a route session's answer. Their owner is the WfEditor. */
extern const WfListOps wf_step_rows;
extern const WfListOps wf_reach_rows;
