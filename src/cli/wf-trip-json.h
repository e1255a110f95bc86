#pragma once

/* Describes a trip as `route --json` prints it. */

#include "base/wf-json.h"
#include "route/directions/wf-units.h"
#include "route/trip/wf-trip.h"

/* For a trip without a route, the object says why there is none. */
json_object *wf_trip_to_json (const WfTrip *trip, WfUnits units);
