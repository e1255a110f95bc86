#pragma once

#include "base/wf-progress.h"
#include "route/wf-trip.h"

/* A question to the router about one snapshot, and once it has run, the answers. */
typedef struct {
  WfVenue *venue;
  WfRequest *request;
  GArray *stops; /* Of WfStop, all of which exist. */
  gboolean wants_visits;

  WfGraph *graph; /* May be given, if an earlier plan has the right one. */
  WfTrip *trip;   /* NULL with fewer than two stops. */
  GArray *visits; /* Of WfVisit, for the last leg. */
} WfPlan;

/* Takes @venue and @stops. */
WfPlan *wf_plan_new (WfVenue *venue, const WfRequest *request, GArray *stops);
WfPlan *wf_plan_ref (WfPlan *self);
void wf_plan_unref (WfPlan *self);

/* On any thread. It fails only by being cancelled. */
gboolean wf_plan_run (WfPlan *self, WfProgress *progress, GError **error);
