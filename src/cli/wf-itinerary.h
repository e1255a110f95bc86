#pragma once

#include "route/wf-trip.h"

/* Trips between stops that are named on the command line. */

/* For --help: how a stop may be named. */
void wf_itinerary_explain (GString *help);

/* @names are two or more, in the locale's encoding. NULL if one is no stop; a trip may still have no route.
 */
WfTrip *wf_itinerary_plan (const WfVenue *venue, const WfRequest *request, const char *const *names,
                           GError **error);

/* For people: which leg has no route. */
char *wf_itinerary_describe_failure (const WfTrip *trip);

/* Fails with that description unless the trip has a route. */
gboolean wf_itinerary_check (const WfTrip *trip, GError **error);
