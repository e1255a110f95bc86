#pragma once

#include "route/wf-trip.h"
#include "route/wf-units.h"

/* What `route --json` prints, whether or not the trip has a route. */
void wf_trip_append_json (const WfTrip *trip, WfUnits units, GString *out);
