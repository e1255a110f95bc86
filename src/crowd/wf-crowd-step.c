/* Simulates one step of time.
 *
 * People move in turn, the nearest to the destination first. That person yields to nobody who is still
 * walking, and always finds a spot to land on. Once they insist, their push cannot fail, because nobody has
 * moved yet. So the first always advances until they arrive, and a crowd never deadlocks. */

#include "crowd/wf-crowd-private.h"

#define CELL_M 1.0

WfStepper *
wf_stepper_new (WfCrowd *crowd)
{
  WfStepper *self = g_new0 (WfStepper, 1);
  const guint capacity = 2 * crowd->n_people; /* Somebody who changes plane is listed on both. */

  self->crowd = crowd;
  self->cells = wf_cells_new (capacity, CELL_M);
  self->found = g_new (guint, capacity);
  self->near = g_new (WfPerson *, capacity);
  self->group = g_new (WfPerson *, crowd->n_people);
  return self;
}

void
wf_stepper_free (WfStepper *self)
{
  wf_cells_free (self->cells);
  g_free (self->found);
  g_free (self->near);
  g_free (self->group);
  g_free (self);
}

static gboolean
is_ahead (const WfPerson *a, const WfPerson *b)
{
  if (a->position.gate != b->position.gate)
    return a->position.gate > b->position.gate;
  if (a->position.share != b->position.share)
    return a->position.share > b->position.share;
  return a->state == WF_WALKER_RIDING && (b->state != WF_WALKER_RIDING || a->clock_s < b->clock_s);
}

/* An insertion sort, since few change places in one step. */
static void
rank_people (WfCrowd *crowd)
{
  for (guint i = crowd->result.arrived; i < crowd->n_started; i++) {
    const guint index = crowd->order[i];
    guint rank = i;

    for (; rank > crowd->result.arrived &&
           is_ahead (&crowd->people[index], &crowd->people[crowd->order[rank - 1]]);
         rank--) {
      crowd->order[rank] = crowd->order[rank - 1];
      crowd->people[crowd->order[rank]].rank = rank;
    }
    crowd->order[rank] = index;
    crowd->people[index].rank = rank;
  }
}

static void
begin (WfStepper *self)
{
  WfCrowd *crowd = self->crowd;

  self->start_s = (double) crowd->n_steps++ * WF_CROWD_STEP_S;
  self->end_s = self->start_s + WF_CROWD_STEP_S;
  self->longest_move_m = 0;
  wf_cells_remove_all (self->cells);
  for (guint i = 0; i < crowd->n_started; i++) {
    WfPerson *person = &crowd->people[i];

    person->from = person->to;
    person->has_moved = FALSE;
    if (wf_person_takes_room (person))
      wf_cells_add (self->cells, person->plane, person->from, i);
  }
  rank_people (crowd);
}

/* Takes those who have come to the end of a plane on to the next. A ride that takes time always has room; a
 * change that takes none, as on to stairs, waits until there is room beyond. */
static void
change_planes (WfStepper *self)
{
  WfCrowd *crowd = self->crowd;
  const WfGate *full = NULL;

  for (guint i = crowd->result.arrived; i < crowd->n_started; i++) {
    WfPerson *person = &crowd->people[crowd->order[i]];
    const WfGate *gate = wf_course_get_gate (crowd->course, person->position.gate);

    if (gate->speed > 0 || person->position.gate + 1 == crowd->course->gates->len)
      continue;
    if (person->state != WF_WALKER_RIDING && gate[1].seconds > gate->seconds) {
      person->state = WF_WALKER_RIDING;
      person->clock_s += gate[1].seconds - gate->seconds;
    }
    if (person->clock_s > self->start_s ||
        (gate != full && wf_stepper_try_land (self, person, person->position.gate + 1)))
      continue;
    if (person->state == WF_WALKER_RIDING)
      full = gate;
    else
      person->state = WF_WALKER_HELD_UP;
    crowd->lost_s[gate[person->state == WF_WALKER_RIDING].stretch] += self->end_s - person->clock_s;
    person->clock_s = self->end_s;
  }
  rank_people (crowd);
}

static void
set_out (WfStepper *self)
{
  WfCrowd *crowd = self->crowd;

  while (crowd->n_started < crowd->n_people &&
         wf_stepper_try_land (self, &crowd->people[crowd->n_started], 0))
    crowd->people[crowd->n_started++].clock_s = self->start_s;
}

static void
count_arrivals (WfCrowd *crowd)
{
  WfCrowdResult *result = &crowd->result;

  while (result->arrived < crowd->n_started) {
    WfPerson *person = &crowd->people[crowd->order[result->arrived]];

    if (person->position.gate + 1 < crowd->course->gates->len)
      return;
    person->state = WF_WALKER_ARRIVED;
    wf_crowd_make_room (crowd, person);
    result->arrived++;
    result->first_seconds = fmin (result->first_seconds, person->clock_s);
    result->last_seconds = fmax (result->last_seconds, person->clock_s);
  }
}

void
wf_stepper_step (WfStepper *self)
{
  WfCrowd *crowd = self->crowd;

  begin (self);
  change_planes (self);
  set_out (self);
  count_arrivals (crowd);
  for (guint i = crowd->result.arrived; i < crowd->n_started; i++) {
    WfPerson *person = &crowd->people[crowd->order[i]];

    person->gate_before = person->position.gate;
    if (wf_person_is_walking (person))
      wf_stepper_walk (self, person);
  }
  for (guint i = 0; i < crowd->result.arrived; i++)
    wf_stepper_gather (self, &crowd->people[crowd->order[i]]);
  wf_stepper_measure_closest (self);
}
