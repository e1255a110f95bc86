#pragma once

#include "trace/follow/wf-follow-search.h"

/* Pulls a @trail of WfFootstep taut, into a few WfPoint from @start to @goal, which lie in its first and last
 * cells. */
GArray *wf_follow_shorten (const WfFollowGrid *follow_grid, const GArray *trail, WfPoint start, WfPoint goal);
