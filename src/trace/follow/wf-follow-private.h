#pragma once

#include "trace/follow/wf-follow-search.h"
#include "trace/follow/wf-follow.h"

struct WfFollower {
  WfFollowGrid follow_grid;
  WfFollowSearch *search;
};
