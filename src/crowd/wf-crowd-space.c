/* Keeps people from colliding, and lets them push each other aside. */

#include "crowd/wf-crowd-private.h"

/* Those who are pushed go this far aside for each metre forward, and so slide off. */
#define PUSH_ASIDE 0.8

/* How far people may be pushed from their positions, unless the pusher insists. */
#define STRAY_M 0.4

/* The search for a free spot spirals out by these. */
#define SPIRAL_DEGREES 137.5
#define SPIRAL_GROWTH 1.03

void
wf_stepper_find_near (WfStepper *self, const WfPerson *person, int plane, WfBox box)
{
  const guint n_found = wf_cells_find (self->cells, plane, box, self->found);

  self->n_near = 0;
  for (guint i = 0; i < n_found; i++) {
    WfPerson *other = &self->crowd->people[self->found[i]];

    /* The cells still list those who left the plane as the step began. */
    if (other != person && other->plane == plane && wf_person_takes_room (other))
      self->near[self->n_near++] = other;
  }
}

void
wf_stepper_find_near_move (WfStepper *self, const WfPerson *person, double move_m)
{
  wf_stepper_find_near (self, person, person->plane,
                        wf_box_around (person->from, WF_CROWD_BODY_M + move_m + self->longest_move_m));
}

void
wf_stepper_place (WfStepper *self, WfPerson *person, int plane, WfPoint at)
{
  WfPoint offset = { 0, 0 };

  for (;;) {
    const WfPoint spot = wf_point_add (at, offset);
    guint n_clear = 0;

    wf_stepper_find_near (self, person, plane, wf_box_around (spot, WF_CROWD_BODY_M));
    while (n_clear < self->n_near && wf_point_distance (self->near[n_clear]->from, spot) >= WF_CROWD_BODY_M)
      n_clear++;
    if (n_clear == self->n_near)
      break;
    offset = wf_point_equal (offset, (WfPoint){ 0, 0 })
                 ? (WfPoint){ WF_CROWD_BODY_M / 2, 0 }
                 : wf_point_scale (wf_point_rotate (offset, SPIRAL_DEGREES), SPIRAL_GROWTH);
  }
  person->plane = plane;
  person->from = person->to = wf_point_add (at, offset);
  person->pushed = offset;
  wf_cells_add (self->cells, plane, person->from, (guint) (person - self->crowd->people));
}

/* The squared least distance between two people during the step, or INFINITY if they do not draw nearer. */
static inline double
get_approach (WfPoint from, WfPoint to, WfPoint other_from, WfPoint other_to)
{
  const WfPoint apart = wf_point_subtract (other_from, from);
  const WfPoint change = wf_point_subtract (wf_point_subtract (other_to, to), apart);
  const double closing = -wf_point_dot (apart, change);

  if (closing <= 0)
    return INFINITY;

  const double square = wf_point_dot (change, change);
  const WfPoint least =
      wf_point_add (apart, wf_point_scale (change, closing < square ? closing / square : 1));

  return wf_point_dot (least, least);
}

static inline gboolean
would_hit (const WfPerson *person, WfPoint to, const WfPerson *other)
{
  return get_approach (person->from, to, other->from, other->to) < WF_CROWD_BODY_M * WF_CROWD_BODY_M;
}

static void
commit_move (WfStepper *self, WfPerson *person, WfPoint to)
{
  const double move_m = wf_point_distance (person->from, to);

  person->to = to;
  person->has_moved = TRUE;
  self->longest_move_m = MAX (self->longest_move_m, move_m);
}

/* People who have not yet moved are treated as standing still, so it is always safe for them to do so. */
gboolean
wf_stepper_try_move (WfStepper *self, WfPerson *person, WfPoint to)
{
  for (guint i = 0; i < self->n_near; i++) {
    if (would_hit (person, to, self->near[i]))
      return FALSE;
  }
  commit_move (self, person, to);
  return TRUE;
}

/* Adds everybody whom the group would hit. They copy the move of its first member, the pusher, and also go
 * sideways by @aside times its length. People who make the same move stay as far apart as they were, so with
 * an @aside of 0 this fails only on meeting somebody who has already moved. */
static gboolean
grow_group (WfStepper *self, double aside, guint *n_group)
{
  const WfPoint move = wf_point_subtract (self->group[0]->to, self->group[0]->from);
  const double move_m = (1 + aside) * wf_point_length (move);

  for (guint i = 0; i < *n_group; i++) {
    const WfPerson *member = self->group[i];

    wf_stepper_find_near_move (self, member, 2 * move_m);
    for (guint j = 0; j < self->n_near; j++) {
      WfPerson *other = self->near[j];

      if ((other->is_in_group && other->aside == member->aside) || !would_hit (member, member->to, other))
        continue;
      if (other->has_moved || other->is_in_group)
        return FALSE;

      const gboolean is_left = wf_point_cross (move, wf_point_subtract (other->from, member->from)) < 0;

      other->is_in_group = TRUE;
      other->aside = i > 0 ? member->aside : is_left ? -aside : aside;
      other->to = wf_point_add (other->from,
                                (WfPoint){ move.x - move.y * other->aside, move.y + move.x * other->aside });
      self->group[(*n_group)++] = other;
    }
  }
  return TRUE;
}

static gboolean
would_stray (const WfPerson *person)
{
  const WfPoint shift = wf_point_subtract (person->to, person->from);
  const WfPoint pushed = wf_point_add (person->pushed, shift);

  return person->state != WF_WALKER_ARRIVED && wf_point_dot (person->pushed, shift) > 0 &&
         wf_point_dot (pushed, pushed) > STRAY_M * STRAY_M;
}

static gboolean
try_push (WfStepper *self, WfPerson *person, WfPoint to, double aside, gboolean insists)
{
  guint n_group = 1;

  self->group[0] = person;
  person->to = to;
  person->is_in_group = TRUE;
  person->aside = 0;

  gboolean is_clear = grow_group (self, aside, &n_group);

  for (guint i = 1; is_clear && !insists && i < n_group; i++)
    is_clear = !would_stray (self->group[i]);
  for (guint i = 0; i < n_group; i++) {
    WfPerson *member = self->group[i];

    member->is_in_group = FALSE;
    if (is_clear)
      commit_move (self, member, member->to);
    else
      member->to = member->from;
  }
  return is_clear;
}

gboolean
wf_stepper_try_push (WfStepper *self, WfPerson *person, WfPoint to, gboolean insists)
{
  return try_push (self, person, to, PUSH_ASIDE, insists) ||
         (insists && try_push (self, person, to, 0, insists));
}

void
wf_stepper_measure_closest (WfStepper *self)
{
  double *closest_m = &self->crowd->result.closest_metres;

  for (guint i = 0; i < self->crowd->n_started; i++) {
    const WfPerson *person = &self->crowd->people[i];
    const double move_m = wf_point_distance (person->from, person->to);
    double least = INFINITY;

    if (!wf_person_takes_room (person) || person->plane < 0)
      continue;

    /* Of any two people, the one who moves farther finds the other. */
    wf_stepper_find_near (self, person, person->plane, wf_box_around (person->from, *closest_m + 2 * move_m));
    for (guint j = 0; j < self->n_near; j++) {
      const WfPerson *other = self->near[j];
      const WfPoint apart = wf_point_subtract (other->from, person->from);
      const double approach = get_approach (person->from, person->to, other->from, other->to);

      least = MIN (least, MIN (approach, wf_point_dot (apart, apart)));
    }
    *closest_m = MIN (*closest_m, sqrt (least));
  }
}
