#pragma once

/* Joins the lines of a skeleton to each other, and to places, by the likeliest ways. Unlike a bridge, such a
 * way bends to follow whatever looks most like a path.
 *
 * In and out: the skeleton. The new vertices have `on_bridge` set. */

#include "trace/auto/wf-skeleton.h"

/* Adds each way that joins two components, or that saves a long detour, the cheapest first. None costs more
 * than crossing @gap cells of what is surely no path. */
void wf_joining_join_lines (WfSkeleton *skeleton, double gap);

/* Adds a way towards each of @places, which are in picture units, as far as it follows a path. */
void wf_joining_reach_places (WfSkeleton *skeleton, WfRing places);
