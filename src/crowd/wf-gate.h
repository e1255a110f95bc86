#pragma once

/* A gate is a line across the route. Walkers cross every gate in turn, each in a lane from 0 at its left end
 * to 1 at its right. */

#include "base/wf-geometry.h"

typedef struct {
  /* The coordinate system, in metres: a floor's id, or a negative number for a link such as stairs, which is
   * laid out straight on a plane of its own. */
  int plane;
  WfPoint centre;
  WfPoint across;         /* A unit vector, to the right. */
  double left_m, right_m; /* How far along `across` its ends are. */
  double width_m;         /* Of the narrowest link here. */
  double speed;           /* To the next gate; 0 if walkers are carried there, and at the last gate. */
  double metres;          /* Walked since the start. */
  double seconds;         /* Since the start, for a lone walker. */
  guint waypoint;         /* The last one reached. */
  guint stretch;          /* The index of the stretch of route for which delays at this gate are added up. */
} WfGate;

static inline WfPoint
wf_gate_get_point (const WfGate *gate, double lane)
{
  const double offset_m = gate->left_m + (gate->right_m - gate->left_m) * lane;

  return wf_point_add (gate->centre, wf_point_scale (gate->across, offset_m));
}

static inline WfPoint
wf_gate_get_heading (const WfGate *gate)
{
  return (WfPoint){ gate->across.y, -gate->across.x };
}

/* How far from the centre a walker may cross it. */
static inline double
wf_gate_get_reach (const WfGate *gate)
{
  return MAX (fabs (gate->left_m), fabs (gate->right_m));
}
