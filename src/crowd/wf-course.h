#pragma once

/* A trip's route as a sequence of gates for the crowd to cross. It never changes, so threads may share it. */

#include "crowd/wf-gate.h"
#include "route/trip/wf-trip.h"

typedef struct {
  WfGraph *graph;
  GArray *waypoints; /* Of WfWaypoint. */
  GArray *gates;     /* Of WfGate; never empty. */
  GArray *stretches; /* Of guint: the first gate of each stretch over which lost time is summed. */
  double spacing_m;  /* The most that is walked between two gates. */
} WfCourse;

/* Without @has_lanes, every lane is the route's own line. */
WfCourse *wf_course_new (const WfTrip *trip, gboolean has_lanes);
WfCourse *wf_course_ref (WfCourse *self);
void wf_course_unref (WfCourse *self);

/* The floor units of a point on a floor's plane. */
WfPoint wf_course_to_units (const WfCourse *self, WfId floor, WfPoint metres);

/* Where to draw a walker who is off the floors, on the link after @waypoint, at @seconds along the route. */
WfPoint wf_course_locate_rider (const WfCourse *self, guint waypoint, double seconds, WfId *floor);

static inline const WfGate *
wf_course_get_gate (const WfCourse *self, guint index)
{
  return &g_array_index (self->gates, WfGate, index);
}
