#pragma once

#include "trace/auto/wf-skeleton.h"

/* Adds the skeleton to @proposal as few straight links, with one point for each junction. */
void wf_straightening_apply (const WfSkeleton *skeleton, GArray *points, GArray *links);
