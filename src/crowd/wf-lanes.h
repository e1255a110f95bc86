#pragma once

/* Lays out the lanes that a crowd walks in. */

#include "crowd/wf-gate.h"

/* The distance from a walker in the outermost lane to the link's side. */
#define WF_WALL_GAP_M 0.2

/* Turns each gate across the route and finds its ends: lanes fill the width, funnel into what is narrower,
 * bend round corners, and keep to their own side where the route comes back along itself. */
void wf_lanes_lay_out (WfGate *gates, guint n_gates, double spacing_m);
