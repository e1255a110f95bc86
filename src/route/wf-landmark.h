#pragma once

#include "route/wf-graph.h"

/* The metres in a unit of the floor, for judging what is near or short. Where the floor is not calibrated it
 * is a guess from the extent of what is drawn, and is never shown. */
double wf_floor_guess_scale (const WfVenue *venue, WfId floor);

/* The nearest open place whose door is a short walk from the node at that point, and nearer to it than to any
 * other junction; or NULL. */
const WfPlace *wf_landmark_find (const WfGraph *graph, WfId floor, WfPoint at);
