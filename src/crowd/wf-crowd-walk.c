/* Chooses each walker's pace and lane, from the time headway to those ahead. */

#include "crowd/wf-crowd-private.h"

/* A walker stays HEADWAY_S behind whoever is ahead, plus the distance STANDING_M. The headway fades to
 * nothing as the other's offset to the side approaches SWAY_M. These three set the flow through a door. */
#define HEADWAY_S 1.03
#define STANDING_M 0.45
#define SWAY_M 0.7

/* A walker who crosses another's path, rather than following it, slows only within this gap. */
#define CROSSING_M 0.2
#define FOLLOWING_COSINE 0.5

/* At higher speeds, as on a travelator, walkers keep the distance that they would at this one. */
#define MAX_HEADWAY_SPEED 2.0

/* A pace is a share of full speed. */
#define HELD_UP_PACE 0.5
#define LANDING_PACE 0.55
#define WORTHWHILE_PACE 0.08

/* A walker this slow looks only a short distance ahead, which makes queues quicker to simulate. */
#define QUEUING_PACE 0.2
#define QUEUE_RANGE_M 0.95

/* Sideways speeds, in metres a second. */
#define DRIFT_SPEED 0.15
#define SIDESTEP_SPEED 0.5
#define RETURN_SPEED 0.7

/* After being stuck for this long, a walker will push others out of their lanes. */
#define PATIENCE_S 0.5

/* How far to the side a walker looks for a better lane. */
#define GLANCE_M 0.25
#define LANDING_TRIES 4

static const WfGate *
get_gate (const WfStepper *self, WfCoursePosition position)
{
  return wf_course_get_gate (self->crowd->course, position.gate);
}

static WfPoint
locate (const WfStepper *self, WfCoursePosition position)
{
  const WfGate *gate = get_gate (self, position);
  const WfPoint start = wf_gate_get_point (gate, position.lane);

  return position.share > 0
             ? wf_point_lerp (start, wf_gate_get_point (gate + 1, position.lane), position.share)
             : start;
}

/* Advances along the lane at full speed. Returns the time left over if it reaches the end of the plane. */
static double
go_forward (const WfStepper *self, WfCoursePosition *position, double seconds)
{
  for (const WfGate *gate = get_gate (self, *position); gate->speed > 0; gate++) {
    /* The inside of a bend takes as long as the centre line, so nobody beats the route's time. */
    const double lane_m = wf_point_distance (wf_gate_get_point (gate, position->lane),
                                             wf_gate_get_point (gate + 1, position->lane));
    const double piece_s = MAX (lane_m / gate->speed, gate[1].seconds - gate->seconds);
    const double rest_s = piece_s * (1 - position->share);

    if (seconds < rest_s) {
      position->share += seconds / piece_s;
      return 0;
    }
    seconds -= rest_s;
    position->gate++;
    position->share = 0;
  }
  return seconds;
}

static double
get_breadth (const WfStepper *self, WfCoursePosition position)
{
  const WfGate *gate = get_gate (self, position);
  const WfGate *next = position.share > 0 ? gate + 1 : gate;

  return (gate->right_m - gate->left_m) * (1 - position.share) +
         (next->right_m - next->left_m) * position.share;
}

static WfCoursePosition
go_right (const WfStepper *self, WfCoursePosition position, double metres)
{
  const double breadth_m = get_breadth (self, position);

  if (breadth_m > 0)
    position.lane = CLAMP (position.lane + metres / breadth_m, 0, 1);
  return position;
}

static WfPoint
get_heading (const WfStepper *self, WfCoursePosition position)
{
  const WfGate *gate = get_gate (self, position);
  const WfPoint start = wf_gate_get_point (gate, position.lane);
  const WfPoint end = gate->speed > 0 ? wf_gate_get_point (gate + 1, position.lane) : start;

  return wf_point_equal (start, end) ? wf_gate_get_heading (gate) : wf_point_direction (start, end);
}

/* The pace that is possible in the walker's lane, and GLANCE_M to either side. */
typedef struct {
  double pace, left_pace, right_pace;
} Paces;

/* Walkers yield only to those nearer to the destination, so no two wait for each other. */
static gboolean
yields_to (const WfStepper *self, const WfPerson *person, const WfPerson *other)
{
  return other->rank < person->rank &&
         (other->state != WF_WALKER_ARRIVED || other->clock_s + HEADWAY_S > self->start_s);
}

/* Somebody who has just arrived is followed as if still walking, or the destination itself would be a
 * bottleneck. */
static WfPoint
locate_leader (const WfStepper *self, const WfPerson *leader, double speed)
{
  if (leader->state != WF_WALKER_ARRIVED)
    return leader->from;

  const WfGate *end = get_gate (self, leader->position);

  return wf_point_add (wf_gate_get_point (end, leader->position.lane),
                       wf_point_scale (wf_gate_get_heading (end), speed * (self->start_s - leader->clock_s)));
}

/* Lowers @pace for another person at @ahead_m and @aside_m. @headway_m is 0 unless both go in the same
 * direction. */
static inline double
limit_pace (double pace, double ahead_m, double aside_m, double headway_m)
{
  const double sway_m = headway_m > 0 ? SWAY_M : STANDING_M;
  const double nearness = 1 - aside_m * aside_m / (sway_m * sway_m);
  const double wanted_m = headway_m > 0 ? headway_m * nearness : CROSSING_M;

  if (nearness <= 0 || ahead_m - STANDING_M >= pace * wanted_m)
    return pace;

  const double overlap = STANDING_M * STANDING_M - aside_m * aside_m;
  const double gap_m = ahead_m - (overlap > 0 ? sqrt (overlap) : 0);

  return CLAMP (gap_m / wanted_m, 0, pace);
}

static double
get_glance (const WfStepper *self, WfCoursePosition position, double metres)
{
  return (go_right (self, position, metres).lane - position.lane) * get_breadth (self, position);
}

/* The pace is also limited to what is safe when looking only @range_m ahead. The people who were considered
 * are left in `near`. */
static Paces
look_ahead (WfStepper *self, const WfPerson *person, WfCoursePosition position, WfPoint at, double range_m)
{
  const WfGate *gate = get_gate (self, position);
  const WfPoint heading = get_heading (self, position);
  const double headway_m = HEADWAY_S * MIN (gate->speed, MAX_HEADWAY_SPEED);
  const double left_m = get_glance (self, position, -GLANCE_M),
               right_m = get_glance (self, position, GLANCE_M);
  const double full_range_m = headway_m + STANDING_M;
  const double limit = range_m < full_range_m ? (range_m - STANDING_M) / headway_m : 1;
  const WfPoint farthest =
      wf_point_add (at, wf_point_scale (heading, MIN (range_m, full_range_m) - SWAY_M - GLANCE_M));
  Paces paces = { limit, limit, limit };

  wf_stepper_find_near (self, person, gate->plane,
                        wf_box_grow (wf_box_spanning (at, farthest), SWAY_M + GLANCE_M));
  for (guint i = 0; i < self->n_near; i++) {
    const WfPerson *other = self->near[i];

    if (!yields_to (self, person, other))
      continue;

    const WfPoint apart = wf_point_subtract (locate_leader (self, other, gate->speed), at);
    const double ahead_m = wf_point_dot (apart, heading);
    const double aside_m = wf_point_cross (heading, apart);

    if (ahead_m <= 0)
      continue;

    const gboolean follows =
        wf_point_dot (get_gate (self, other->position)->across, gate->across) > FOLLOWING_COSINE;
    const double kept_m = follows ? headway_m : 0;

    paces.pace = limit_pace (paces.pace, ahead_m, aside_m, kept_m);
    paces.left_pace = limit_pace (paces.left_pace, ahead_m, aside_m - left_m, kept_m);
    paces.right_pace = limit_pace (paces.right_pace, ahead_m, aside_m - right_m, kept_m);
  }
  return paces;
}

static gboolean
has_room (WfStepper *self, const WfPerson *person, WfCoursePosition position)
{
  const WfPoint at = locate (self, position);
  const Paces paces = look_ahead (self, person, position, at, INFINITY);

  for (guint i = 0; i < self->n_near; i++) {
    if (yields_to (self, person, self->near[i]) && wf_point_distance (self->near[i]->from, at) < STANDING_M)
      return FALSE;
  }
  return paces.pace >= LANDING_PACE;
}

gboolean
wf_stepper_try_land (WfStepper *self, WfPerson *person, guint gate)
{
  WfCoursePosition position = { gate, 0, person->position.lane };

  for (guint i = 1; !has_room (self, person, position); i++) {
    if (i == LANDING_TRIES)
      return FALSE;
    position.lane = wf_crowd_get_random (self->crowd, person, self->crowd->n_steps * LANDING_TRIES + i);
  }
  person->position = position;
  person->pace = 1;
  person->state = WF_WALKER_WALKING;
  wf_stepper_place (self, person, get_gate (self, position)->plane, locate (self, position));
  return TRUE;
}

/* How far to move to the right in this step: towards a faster lane, or else towards its own. */
static double
choose_sidestep (const WfStepper *self, const WfPerson *person, Paces paces)
{
  const double off_m = (person->own_lane - person->position.lane) * get_breadth (self, person->position);

  if (MAX (paces.left_pace, paces.right_pace) > paces.pace + WORTHWHILE_PACE)
    return (paces.right_pace >= paces.left_pace ? SIDESTEP_SPEED : -SIDESTEP_SPEED) * WF_CROWD_STEP_S;
  if ((off_m > 0 ? paces.right_pace : paces.left_pace) == 1)
    return CLAMP (off_m, -DRIFT_SPEED * WF_CROWD_STEP_S, DRIFT_SPEED * WF_CROWD_STEP_S);
  return 0;
}

static WfPoint
shorten (WfPoint vector, double metres)
{
  const double length_m = wf_point_length (vector);

  return wf_point_scale (vector, length_m > metres ? 1 - metres / length_m : 0);
}

static gboolean
try_position (WfStepper *self, WfPerson *person, WfCoursePosition position, WfPoint pushed)
{
  if (!wf_stepper_try_move (self, person, wf_point_add (locate (self, position), pushed)))
    return FALSE;
  person->position = position;
  person->pushed = pushed;
  return TRUE;
}

/* Tries straight on, then a sidestep to each side, and then a push. */
static gboolean
try_forward (WfStepper *self, WfPerson *person, WfCoursePosition ahead)
{
  const double sidestep_m = SIDESTEP_SPEED * WF_CROWD_STEP_S;

  if (try_position (self, person, ahead, person->pushed) ||
      try_position (self, person, go_right (self, ahead, sidestep_m), person->pushed) ||
      try_position (self, person, go_right (self, ahead, -sidestep_m), person->pushed))
    return TRUE;

  const gboolean insists = person->stuck_s >= PATIENCE_S;

  if (!wf_stepper_try_push (self, person, wf_point_add (locate (self, ahead), person->pushed), insists)) {
    person->stuck_s += WF_CROWD_STEP_S;
    return FALSE;
  }
  person->stuck_s = 0;
  person->position = ahead;
  return TRUE;
}

/* Updates the position of somebody who has been pushed, as far as the push was forward and within the lanes.
 * Returns the time that walking that far would have taken. */
static double
update_position (const WfStepper *self, WfPerson *person)
{
  const WfGate *gate = get_gate (self, person->position);
  const WfPoint move = wf_point_subtract (person->to, person->from);
  const double forward_m = wf_point_dot (move, get_heading (self, person->position));
  const double seconds = gate->speed > 0 ? CLAMP (forward_m / gate->speed, 0, WF_CROWD_STEP_S) : 0;

  go_forward (self, &person->position, seconds);
  person->position =
      go_right (self, person->position,
                wf_point_dot (wf_point_subtract (person->to, locate (self, person->position)), gate->across));
  person->pushed = wf_point_subtract (person->to, locate (self, person->position));
  return seconds;
}

static void
keep_time (WfStepper *self, WfPerson *person, double walked_s, double lost_s)
{
  person->clock_s += walked_s + lost_s;
  person->state =
      lost_s * HELD_UP_PACE > walked_s * (1 - HELD_UP_PACE) ? WF_WALKER_HELD_UP : WF_WALKER_WALKING;
  self->crowd->lost_s[get_gate (self, person->position)->stretch] += lost_s;
}

void
wf_stepper_walk (WfStepper *self, WfPerson *person)
{
  /* Changing plane waits for a step to begin, and the time is made up afterwards. */
  const double seconds = MIN (self->end_s - person->clock_s, 2 * WF_CROWD_STEP_S);

  if (person->has_moved) {
    const double walked_s = update_position (self, person);

    keep_time (self, person, walked_s, MAX (0, seconds - walked_s));
    return;
  }
  if (get_gate (self, person->position)->speed == 0)
    return;

  const Paces paces = look_ahead (self, person, person->position, person->from,
                                  person->pace < QUEUING_PACE ? QUEUE_RANGE_M : INFINITY);
  const double pace = person->pace = paces.pace;
  const double sidestep_m = choose_sidestep (self, person, paces);
  const WfPoint returned = shorten (person->pushed, RETURN_SPEED * WF_CROWD_STEP_S);
  WfCoursePosition ahead = person->position;
  const double spare_s = go_forward (self, &ahead, pace * seconds);
  const double farthest_m =
      wf_point_distance (person->from, wf_point_add (locate (self, ahead), person->pushed)) +
      (SIDESTEP_SPEED + RETURN_SPEED) * WF_CROWD_STEP_S;

  wf_stepper_find_near_move (self, person, farthest_m);
  if (try_position (self, person, go_right (self, ahead, sidestep_m), returned) ||
      (pace > 0 && try_forward (self, person, ahead)))
    keep_time (self, person, pace * seconds - spare_s, (1 - pace) * seconds);
  else
    keep_time (self, person, 0, seconds);
  person->has_moved = TRUE;
}
