#pragma once

/* The state of a follower, which its tests inspect. */

#include "trace/follow/wf-follow-search.h"
#include "trace/follow/wf-follow.h"

struct WfFollower {
  WfFollowGrid follow_grid;
  WfFollowSearch *search; /* From the last start that was asked for, or NULL. */
};
