#include "crowd/wf-crowd.h"

#include "base/wf-array.h"

/* Walkers go in single file, this far apart. */
#define HEADWAY_S 1.0

struct WfCrowd {
  GArray *waypoints;
  guint n_people;
  double seconds;
};

WfCrowd *
wf_crowd_new (const WfTrip *trip, guint n_people, guint32 seed, GError **error)
{
  WfCrowd *self = g_new (WfCrowd, 1);

  *self = (WfCrowd){ g_array_copy (trip->route->waypoints), n_people, 0 };
  return self;
}

WfCrowd *
wf_crowd_copy (const WfCrowd *self)
{
  g_array_ref (self->waypoints);
  return g_memdup2 (self, sizeof *self);
}

void
wf_crowd_free (WfCrowd *self)
{
  g_array_unref (self->waypoints);
  g_free (self);
}

guint
wf_crowd_get_n_people (const WfCrowd *self)
{
  return self->n_people;
}

double
wf_crowd_get_seconds (const WfCrowd *self)
{
  return self->seconds;
}

static double
get_arrival (const WfCrowd *self, guint index)
{
  return WF_ARRAY_LAST (WfWaypoint, self->waypoints).seconds + index * HEADWAY_S;
}

void
wf_crowd_advance_to (WfCrowd *self, double seconds)
{
  self->seconds = CLAMP (seconds, self->seconds, get_arrival (self, self->n_people - 1));
}

gboolean
wf_crowd_is_over (const WfCrowd *self)
{
  return self->seconds >= get_arrival (self, self->n_people - 1);
}

gboolean
wf_crowd_finish (WfCrowd *self, WfProgress *progress, GError **error)
{
  wf_crowd_advance_to (self, INFINITY);
  return !wf_progress_cancelled (progress, error);
}

WfWalker
wf_crowd_get_walker (const WfCrowd *self, guint index)
{
  const WfWaypoint *from = WF_ARRAY_DATA (WfWaypoint, self->waypoints);
  const double seconds = self->seconds - index * HEADWAY_S;
  guint i = 0;

  if (seconds < 0)
    return (WfWalker){ WF_WALKER_NOT_STARTED, from->floor, from->at, 0 };
  for (; i + 1 < self->waypoints->len && from[1].seconds <= seconds; from++)
    i++;
  if (i + 1 == self->waypoints->len)
    return (WfWalker){ WF_WALKER_ARRIVED, from->floor, from->at, i };
  if (from[1].floor != from->floor)
    return (WfWalker){ WF_WALKER_RIDING, from->floor, from->at, i };

  const double share = (seconds - from->seconds) / (from[1].seconds - from->seconds);

  return (WfWalker){ WF_WALKER_WALKING, from->floor, wf_point_lerp (from->at, from[1].at, share), i };
}

WfCrowdResult
wf_crowd_get_result (const WfCrowd *self)
{
  WfCrowdResult result = { 0, NAN, NAN, INFINITY };

  for (; result.arrived < self->n_people && get_arrival (self, result.arrived) <= self->seconds;
       result.arrived++) {
    result.first_seconds = get_arrival (self, 0);
    result.last_seconds = get_arrival (self, result.arrived);
  }
  return result;
}

GArray *
wf_crowd_list_holdups (const WfCrowd *self)
{
  return g_array_new (FALSE, FALSE, sizeof (WfHoldup));
}
