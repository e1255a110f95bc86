#pragma once

#include "base/wf-progress.h"
#include "route/directions/wf-directions.h"
#include "route/search/wf-router.h"
#include "route/trip/wf-trip.h"

/* A step of the directions, with the leg that its waypoints are of. */
typedef struct {
  const WfStep *step;
  const WfRoute *route;
  double start_s; /* Since the start of the whole trip. */
} WfQueryStep;

/* A question to the router about one snapshot, and once it has run, the answers. */
typedef struct {
  WfRouter *router;
  WfVenue *venue;
  WfRequest *request;
  GArray *stops; /* Of WfStop, all of which exist. */
  gboolean wants_visits;
  WfUnits units;
  double reach_s; /* Above 0, it asks what is within reach of the first stop instead of for a trip. */

  WfGraph *graph;
  WfTrip *trip;          /* NULL with fewer than two stops. */
  GArray *visits;        /* Of WfVisit, for the last leg. */
  GPtrArray *directions; /* For each leg, an array of WfStep. */
  GArray *steps;         /* Of WfQueryStep: those, end to end. */
  WfNoRoute *no_route;   /* When the trip has no route. */
  WfReach *reach;
} WfRouteQuery;

/* Takes @venue and @stops. */
WfRouteQuery *wf_route_query_new (WfRouter *router, WfVenue *venue, const WfRequest *request, GArray *stops);
WfRouteQuery *wf_route_query_ref (WfRouteQuery *self);
void wf_route_query_unref (WfRouteQuery *self);

/* On any thread. It fails only by being cancelled. */
gboolean wf_route_query_run (WfRouteQuery *self, WfProgress *progress, GError **error);

/* Compiles it if need be. */
const WfGraph *wf_route_query_get_graph (WfRouteQuery *self);

/* NULL beyond the last, and when @self is NULL. */
const WfQueryStep *wf_route_query_get_step (const WfRouteQuery *self, guint index);

/* The last step that has begun at that time of the trip, which has a route. */
guint wf_route_query_find_step (const WfRouteQuery *self, double seconds);

/* Compares two arrays of WfStop. */
gboolean wf_stops_equal (const GArray *a, const GArray *b);

gboolean wf_route_query_differs_only_in_request (const WfRouteQuery *a, const WfRouteQuery *b);
