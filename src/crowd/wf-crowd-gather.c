#include "crowd/wf-crowd-private.h"

#define GATHERING_SPEED 1.35
#define GATHERING_EASE_S 0.5
#define SETTLED_M 0.03

void
wf_stepper_gather (WfStepper *self, WfPerson *person)
{
  static const double swerves_deg[] = { 0, 40, -40, 80, -80 };
  const WfCrowd *crowd = self->crowd;
  const WfPoint spot =
      wf_gathering_get_spot (&crowd->gathering, person->rank, crowd->result.arrived - 1 - person->rank);
  const double distance_m = wf_point_distance (person->from, spot);

  if (person->has_moved || distance_m < SETTLED_M)
    return;

  const double move_m = MIN (distance_m / GATHERING_EASE_S, GATHERING_SPEED) * WF_CROWD_STEP_S;
  const WfPoint move = wf_point_scale (wf_point_subtract (spot, person->from), move_m / distance_m);

  wf_stepper_look_round (self, person, move_m);
  for (gsize i = 0; i < G_N_ELEMENTS (swerves_deg); i++) {
    if (wf_stepper_try_move (self, person,
                             wf_point_add (person->from, wf_point_rotate (move, swerves_deg[i]))))
      return;
  }
}
