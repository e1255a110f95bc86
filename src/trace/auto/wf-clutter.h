#pragma once

/* Removes from a skeleton what serves nothing: the loops round symbols and letters, the dead ends that lead
 * to a speck, and the tangles that legends, logos and roofs leave. Anchored lines stay. */

#include "trace/auto/wf-skeleton.h"

/* Of each small loop, it removes the line that looks least like a path. */
void wf_clutter_open_loops (WfSkeleton *skeleton);

/* Where the walkable grid has places: removes each piece that is far from them all, unless it joins others. A
 * piece is what the picture shows, between the stretches where it shows no path. */
void wf_clutter_remove_unserved (WfSkeleton *skeleton);

void wf_clutter_remove_dead_ends (WfSkeleton *skeleton);
void wf_clutter_remove_components (WfSkeleton *skeleton);
