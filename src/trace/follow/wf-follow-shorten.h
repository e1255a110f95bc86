#pragma once

/* Simplifies a trail by string pulling: each corner is joined to the furthest point of the trail that is in
 * line of sight, and the corners are then slid and merged to shorten the line. Line of sight here includes
 * keeping clear of the walls.
 *
 * In: a trail from wf-follow-search.h.
 * Out: the corners of a line, in cells. */

#include "trace/follow/wf-follow-search.h"

/* Returns the corners, as WfPoint. @trail is of WfTrailStep, and @start and @goal lie in its first and last
 * cells. */
GArray *wf_follow_shorten (const WfFollowGrid *follow_grid, const GArray *trail, WfPoint start, WfPoint goal);
