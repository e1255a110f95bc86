/* Moves those who have arrived to their spots round the destination. */

#include "crowd/wf-crowd-private.h"

#define GATHERING_SPEED 1.35
#define GATHERING_EASE_S 0.5
#define SETTLED_M 0.03

/* Spots within this distance of the last gate's lanes are the front of the gathering. */
#define FRONT_M 1.5

static const WfSpot *
get_spot (const WfCrowd *crowd, guint index)
{
  return &g_array_index (crowd->spots, WfSpot, index);
}

/* The neighbour of @spot that is nearest to @to, among the first @n_spots and nearer than @least_m; or else
 * @spot itself. */
static guint
step_towards (const WfCrowd *crowd, guint spot, guint n_spots, WfPoint to, double least_m)
{
  guint nearest = spot;

  for (int i = 0; i < WF_SPOT_NEIGHBOURS; i++) {
    const guint other = get_spot (crowd, spot)->neighbours[i];
    const double distance_m =
        other < n_spots ? wf_point_distance (get_spot (crowd, other)->at, to) : INFINITY;

    if (distance_m < least_m) {
      least_m = distance_m;
      nearest = other;
    }
  }
  return nearest;
}

static void
give_spot (WfCrowd *crowd, guint spot, guint index)
{
  crowd->holders[spot] = index;
  crowd->people[index].spot = spot;
}

/* The next free spot is at the back. A line of people each move back by one spot, so that the gap comes to
 * the front and the newcomer need not get through them. Until it is there, the gap moves only to earlier
 * spots, which leads it round any corner. */
void
wf_crowd_make_room (WfCrowd *self, WfPerson *newcomer)
{
  const WfGate *end = wf_course_get_gate (self->course, newcomer->position.gate);
  const guint n_taken = self->result.arrived;
  gboolean is_at_front = FALSE;
  guint gap = n_taken;

  for (;;) {
    const WfPoint at = get_spot (self, gap)->at;

    is_at_front |= wf_point_distance (at, end->centre) < wf_gate_get_reach (end) + FRONT_M;

    const guint next = is_at_front ? step_towards (self, gap, n_taken, newcomer->from,
                                                   wf_point_distance (at, newcomer->from))
                                   : step_towards (self, gap, gap, newcomer->from, INFINITY);

    if (next == gap)
      break;
    give_spot (self, gap, self->holders[next]);
    gap = next;
  }
  give_spot (self, gap, (guint) (newcomer - self->people));
}

void
wf_stepper_gather (WfStepper *self, WfPerson *person)
{
  static const double swerves_deg[] = { 0, 40, -40, 80, -80 };
  const WfPoint spot = get_spot (self->crowd, person->spot)->at;
  const double distance_m = wf_point_distance (person->from, spot);

  if (person->has_moved || distance_m < SETTLED_M)
    return;

  const double move_m = MIN (distance_m / GATHERING_EASE_S, GATHERING_SPEED) * WF_CROWD_STEP_S;
  const WfPoint move = wf_point_scale (wf_point_subtract (spot, person->from), move_m / distance_m);

  wf_stepper_find_near_move (self, person, move_m);
  for (gsize i = 0; i < G_N_ELEMENTS (swerves_deg); i++) {
    if (wf_stepper_try_move (self, person,
                             wf_point_add (person->from, wf_point_rotate (move, swerves_deg[i]))))
      return;
  }
}
