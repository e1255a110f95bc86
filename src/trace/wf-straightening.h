#pragma once

#include "trace/wf-proposal.h"
#include "trace/wf-skeleton.h"

/* Adds the skeleton to @proposal as few straight links, with one point for each junction. */
void wf_straightening_apply (const WfSkeleton *skeleton, WfProposal *proposal);
