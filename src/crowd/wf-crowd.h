#pragma once

/* Simulates people walking a trip, with a time-headway model in lanes. Time passes in fixed steps, so a run
 * depends only on its trip, size and seed. A crowd belongs to one thread at a time; its copies are
 * independent of it and of the trip. */

#include "route/trip/wf-trip.h"

typedef struct WfCrowd WfCrowd;

#define WF_CROWD_MAX_PEOPLE 2000
#define WF_CROWD_DEFAULT_SEED 1

/* No two centres on a floor are ever closer, so discs this wide never overlap. */
#define WF_CROWD_BODY_M 0.36

typedef enum {
  WF_WALKER_NOT_STARTED, /* At the start, but not yet on the floor. */
  WF_WALKER_WALKING,
  WF_WALKER_HELD_UP, /* At less than half speed. */
  WF_WALKER_RIDING,  /* In a lift or on stairs, say, where walkers may overlap. */
  WF_WALKER_ARRIVED,
} WfWalkerState;

typedef struct {
  WfWalkerState state;
  WfId floor;
  WfPoint at;     /* In floor units. */
  guint waypoint; /* The last one of the trip's whole route that it has reached. */
} WfWalker;

typedef struct {
  guint arrived;
  double first_seconds, last_seconds; /* NAN until somebody arrives. */
  double closest_metres;              /* INFINITY until two walkers have been on one floor together. */
} WfCrowdResult;

/* The time lost on about a metre of the route, compared with walking it alone. */
typedef struct {
  WfId floor;
  WfPoint at;         /* Where it begins, in floor units. */
  WfPoint corners[4]; /* Of the patch of floor that it covers. */
  guint waypoint;     /* The one of the whole route that its link leads to. */
  double person_seconds;
} WfHoldup;

/* @trip has a route. Fails for a number of people or a route that is beyond the limits. */
WfCrowd *wf_crowd_new (const WfTrip *trip, guint n_people, guint32 seed, GError **error);

/* A keyframe: it goes on exactly as the original would. Takes about 140 bytes for each person. */
WfCrowd *wf_crowd_copy (const WfCrowd *self);
void wf_crowd_free (WfCrowd *self);

guint wf_crowd_get_n_people (const WfCrowd *self);
double wf_crowd_get_seconds (const WfCrowd *self);

/* Goes on to any time, or to the end if that is sooner. It never goes back: copy an earlier keyframe. */
void wf_crowd_advance_to (WfCrowd *self, double seconds);

/* Whether everybody has arrived, and has had a few seconds to gather. */
gboolean wf_crowd_is_over (const WfCrowd *self);

/* Advances to the end. FALSE if cancelled. */
gboolean wf_crowd_finish (WfCrowd *self, WfProgress *progress, GError **error);

/* At the crowd's present time. Walkers set out in the order of @index. */
WfWalker wf_crowd_get_walker (const WfCrowd *self, guint index);

/* These two are for the run so far. The array is of WfHoldup, in the route's order, and leaves out the parts
 * where nobody was held up. */
WfCrowdResult wf_crowd_get_result (const WfCrowd *self);
GArray *wf_crowd_list_holdups (const WfCrowd *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfCrowd, wf_crowd_free)
