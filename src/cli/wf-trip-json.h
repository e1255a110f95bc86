#pragma once

#include "route/directions/wf-units.h"
#include "route/trip/wf-trip.h"

/* What `route --json` prints, whether or not the trip has a route. */
void wf_trip_append_json (const WfTrip *trip, WfUnits units, GString *out);
