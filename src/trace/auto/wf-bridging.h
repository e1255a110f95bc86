#pragma once

/* Gap closing by good continuation: extends the loose ends of a skeleton under labels and trees, to the lines
 * that they were heading for.
 *
 * In: a pruned skeleton.
 * Out: the same skeleton with bridges, which are new chains whose vertices have `on_bridge` set.
 *
 * No bridge crosses a forbidden cell, or joins two points that a short line joins already. */

#include "trace/auto/wf-skeleton.h"

/* @gap is the longest interruption to cross, in cells. With NAN it is chosen automatically. */
void wf_bridging_apply (WfSkeleton *skeleton, double gap);
