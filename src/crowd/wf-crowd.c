#include "crowd/wf-crowd-private.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"

#define MAX_HOURS 24
#define SECONDS_PER_HOUR 3600
#define GATHERING_S 5.0
#define STEPS_PER_REPORT 16

/* The SplitMix64 mixer. It has no state, so a keyframe need not keep any. */
double
wf_crowd_get_random (const WfCrowd *self, const WfPerson *person, guint64 draw)
{
  guint64 bits =
      ((draw * WF_CROWD_MAX_PEOPLE + (guint64) (person - self->people)) ^ ((guint64) self->seed << 32)) *
      0x9e3779b97f4a7c15U;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return (double) (bits >> 32) / G_MAXUINT32;
}

static gboolean
check_limits (const WfTrip *trip, guint n_people, GError **error)
{
  if (n_people < 1 || n_people > WF_CROWD_MAX_PEOPLE)
    return wf_fail (error, WF_ERROR_INVALID, _ ("A crowd has from 1 to %d people, not %u"),
                    WF_CROWD_MAX_PEOPLE, n_people);
  if (trip->route->seconds > MAX_HOURS * SECONDS_PER_HOUR)
    return wf_fail (error, WF_ERROR_TOO_LARGE,
                    _ ("The route takes more than %d hours, which is too long to simulate"), MAX_HOURS);
  return TRUE;
}

WfCrowd *
wf_crowd_new (const WfTrip *trip, guint n_people, guint32 seed, GError **error)
{
  g_return_val_if_fail (trip->route != NULL, NULL);

  if (!check_limits (trip, n_people, error))
    return NULL;

  WfCrowd *self = g_new0 (WfCrowd, 1);

  self->course = wf_course_new (trip, n_people > 1);
  self->spots = wf_gathering_list_spots (self->course, n_people);
  self->holders = g_new0 (guint, n_people);
  self->seed = seed;
  self->n_people = n_people;
  self->people = g_new0 (WfPerson, n_people);
  self->order = g_new (guint, n_people);
  self->lost_s = g_new0 (double, self->course->stretches->len);
  self->result = (WfCrowdResult){ 0, NAN, NAN, INFINITY };
  for (guint i = 0; i < n_people; i++) {
    WfPerson *person = &self->people[i];

    person->rank = self->order[i] = i;
    person->own_lane = person->position.lane = i == 0 ? 0.5 : wf_crowd_get_random (self, person, 0);
  }
  wf_crowd_advance_to (self, 0);
  return self;
}

WfCrowd *
wf_crowd_copy (const WfCrowd *self)
{
  WfCrowd *copy = g_memdup2 (self, sizeof *self);

  wf_course_ref (copy->course);
  g_array_ref (copy->spots);
  copy->holders = g_memdup2 (self->holders, self->n_people * sizeof *self->holders);
  copy->people = g_memdup2 (self->people, self->n_people * sizeof *self->people);
  copy->order = g_memdup2 (self->order, self->n_people * sizeof *self->order);
  copy->lost_s = g_memdup2 (self->lost_s, self->course->stretches->len * sizeof *self->lost_s);
  return copy;
}

void
wf_crowd_free (WfCrowd *self)
{
  wf_course_unref (self->course);
  g_array_unref (self->spots);
  g_free (self->holders);
  g_free (self->people);
  g_free (self->order);
  g_free (self->lost_s);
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
get_step_end (const WfCrowd *self)
{
  return (double) self->n_steps * WF_CROWD_STEP_S;
}

/* Whether the run ends with the latest step. */
static gboolean
is_last_step (const WfCrowd *self)
{
  return self->result.arrived == self->n_people &&
         (self->n_people == 1 || get_step_end (self) >= self->result.last_seconds + GATHERING_S);
}

static gboolean
needs_step (const WfCrowd *self, double seconds)
{
  return seconds >= get_step_end (self) && !is_last_step (self);
}

void
wf_crowd_advance_to (WfCrowd *self, double seconds)
{
  if (needs_step (self, seconds)) {
    g_autoptr (WfStepper) stepper = wf_stepper_new (self);

    while (needs_step (self, seconds))
      wf_stepper_step (stepper);
  }
  self->seconds = CLAMP (seconds, self->seconds, get_step_end (self));
}

gboolean
wf_crowd_is_over (const WfCrowd *self)
{
  return is_last_step (self) && self->seconds >= get_step_end (self);
}

static double
get_share_done (const WfCrowd *self)
{
  double n_gates = 0;

  for (guint i = 0; i < self->n_started; i++)
    n_gates += self->people[i].position.gate + 1;
  return n_gates / self->course->gates->len / self->n_people;
}

gboolean
wf_crowd_finish (WfCrowd *self, WfProgress *progress, GError **error)
{
  while (!wf_crowd_is_over (self)) {
    if (wf_progress_cancelled (progress, error))
      return FALSE;
    wf_crowd_advance_to (self, self->seconds + STEPS_PER_REPORT * WF_CROWD_STEP_S);
    wf_progress_set (progress, get_share_done (self));
  }
  return TRUE;
}

/* The time at which a lone walker would be where @person is now. */
static double
get_route_seconds (const WfCrowd *self, const WfPerson *person)
{
  const WfGate *gate = wf_course_get_gate (self->course, person->position.gate);
  const double to_come_s = MAX (0, person->clock_s - self->seconds);

  if (person->state == WF_WALKER_RIDING)
    return gate[1].seconds - to_come_s;
  return gate->seconds + (gate[1].seconds - gate->seconds) * person->position.share -
         (person->state == WF_WALKER_WALKING ? to_come_s : 0);
}

WfWalker
wf_crowd_get_walker (const WfCrowd *self, guint index)
{
  const WfPerson *person = &self->people[index];
  const WfGate *gate = wf_course_get_gate (
      self->course, wf_person_is_walking (person) ? person->gate_before : person->position.gate);
  WfWalker walker = { person->state, gate->plane, .waypoint = gate->waypoint };

  if (person->state == WF_WALKER_NOT_STARTED) {
    walker.at = wf_course_to_units (self->course, walker.floor, gate->centre);
  } else if (person->state == WF_WALKER_RIDING || gate->plane < 0) {
    walker.state = WF_WALKER_RIDING;
    walker.at = wf_course_locate_rider (self->course, gate->waypoint, get_route_seconds (self, person),
                                        &walker.floor);
  } else {
    const double share = 1 - (get_step_end (self) - self->seconds) / WF_CROWD_STEP_S;

    walker.at =
        wf_course_to_units (self->course, walker.floor, wf_point_lerp (person->from, person->to, share));
  }
  return walker;
}

WfCrowdResult
wf_crowd_get_result (const WfCrowd *self)
{
  return self->result;
}
