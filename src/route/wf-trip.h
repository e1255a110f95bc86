#pragma once

#include "route/wf-search.h"
#include "route/wf-stop.h"

typedef struct {
  WfStop from, to; /* A category has become the place that was nearest. */
  WfRoute *route;  /* NULL if there is none. */
  guint settled;
} WfLeg;

/* The routes from stop to stop. */
typedef struct {
  WfGraph *graph;
  GArray *legs;   /* Of WfLeg, up to and including the first that has no route. */
  WfRoute *route; /* The legs end to end, or NULL if one has no route. */
  guint settled;
} WfTrip;

/* There are at least two stops, and they all exist. */
WfTrip *wf_trip_plan (WfSearch *search, const WfStop *stops, guint n_stops);
void wf_trip_free (WfTrip *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfTrip, wf_trip_free)
