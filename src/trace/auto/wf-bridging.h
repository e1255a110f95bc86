#pragma once

#include "trace/auto/wf-skeleton.h"

/* Carries loose ends on in their own direction, under labels and trees, to the line that they meet. @gap is
 * the longest interruption to cross, in cells, or NAN to have it worked out. */
void wf_bridging_apply (WfSkeleton *skeleton, double gap);
