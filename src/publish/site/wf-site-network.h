#pragma once

/* Writes the network in which the visitor page finds routes. It may be large, so it is streamed. */

#include "privacy/wf-public.h"
#include "route/directions/wf-units.h"

/* Appends the NetworkData of ui/site/network.js, as JSON. Floors and places go by their ranks in @public. */
void wf_site_network_append (GString *out, const WfPublic *public, WfUnits units);
