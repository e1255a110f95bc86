#pragma once

#include "privacy/wf-public.h"
#include "route/directions/wf-units.h"

/* Appends the JSON object that the page finds routes and directions in: the NetworkData of
 * ui/site/network.js. Floors and places go by their ranks in @public. */
void wf_site_network_append (GString *out, const WfPublic *public, WfUnits units);
