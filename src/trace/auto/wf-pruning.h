#pragma once

/* Skeleton pruning: removes the lines that are not paths, judging them by length and width. It runs once
 * before bridging and once after, and edits the skeleton in place.
 *
 * A spur is a short dead end that a bump in a path's edge leaves. A sliver is a short, narrow line, such as
 * the space between two letters leaves. */

#include "trace/auto/wf-skeleton.h"

/* Before bridging. Removes the shortest spurs, slivers, specks and the margin of a floor plan, and cuts loose
 * ends back to where the path has its full width. Longer spurs stay, as they may yet be bridged. */
void wf_pruning_prepare (WfSkeleton *skeleton);

/* After bridging. Removes the spurs that were not bridged, and components that are too short to be paths,
 * such as roofs of the same colour. */
void wf_pruning_finish (WfSkeleton *skeleton);

/* Thinning stops far short of the end of a wide path. This carries its line on, to as near as in a usual
 * one. */
void wf_pruning_extend_ends (WfSkeleton *skeleton);
