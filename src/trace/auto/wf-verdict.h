#pragma once

/* Judges whether what was traced is a network of paths at all. */

#include "trace/auto/wf-proposal.h"

/* NULL if it may be one. Otherwise a sentence that says what is wrong; it is not to be freed. */
const char *wf_verdict_find_fault (const WfProposal *proposal, const WfWalkable *walkable);
