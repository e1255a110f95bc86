#pragma once

/* The tool that shows what has been read from a floor plan while it is reviewed. */

#include "app/read-plan/wf-plan-review.h"

extern const WfToolOps wf_read_plan_tool;

/* The first reads this floor, and the second every floor that has a picture. */
void wf_read_plan_tool_start (WfEditor *editor);
void wf_read_plan_tool_start_all (WfEditor *editor);

/* NULL if another tool is in use. */
WfPlanReview *wf_read_plan_tool_get_review (WfEditor *editor);

/* Adds what has been read, if there is anything, and leaves the tool. */
void wf_read_plan_tool_accept (WfEditor *editor);
