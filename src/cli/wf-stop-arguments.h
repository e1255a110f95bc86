#pragma once

/* Parses the stops that are named on the command line, and finds the trip through them. */

#include "route/trip/wf-trip.h"

/* For --help: how a stop may be named. */
void wf_stop_arguments_explain (GString *help);

/* The WfStops for @names, which are in the locale's encoding. NULL if one is no stop. */
GArray *wf_stop_arguments_read (const WfVenue *venue, WfTexts names, GError **error);

typedef enum {
  WF_ORDER_GIVEN,
  WF_ORDER_BEST,
} WfOrder;

/* The trip through two or more @names. It may have no route. */
WfTrip *wf_stop_arguments_find_trip (const WfVenue *venue, const WfRequest *request, WfTexts names,
                                     WfOrder order, GError **error);

/* Fails, saying why, unless the trip has a route. */
gboolean wf_stop_arguments_check (const WfTrip *trip, WfUnits units, GError **error);
