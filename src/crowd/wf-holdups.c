/* Lists where on the route a crowd lost time. */

#include "base/wf-array.h"
#include "crowd/wf-crowd-private.h"
#include "crowd/wf-lanes.h"

/* A stretch with no length, such as a lift door, is given this length, so that it can be seen. */
#define LANDING_M 0.5

/* The gate at which the stretch that begins at @first ends. */
static const WfGate *
find_end (const WfGate *first)
{
  const WfGate *gate = first;

  while (gate->speed > 0 && gate->stretch == first->stretch)
    gate++;
  return gate;
}

static WfPoint
get_corner (const WfCourse *course, const WfGate *gate, double right_m, double ahead_m)
{
  const WfPoint offset = wf_point_add (wf_point_scale (gate->across, right_m),
                                       wf_point_scale (wf_gate_get_heading (gate), ahead_m));

  return wf_course_to_units (course, gate->plane, wf_point_add (gate->centre, offset));
}

static WfHoldup
describe_stretch (const WfCourse *course, const WfGate *first, double person_seconds)
{
  const WfGate *last = find_end (first);
  const double margin_m = last == first ? LANDING_M / 2 : 0;
  const guint waypoint = MIN (first->waypoint + 1, course->waypoints->len - 1);

  return (WfHoldup){
    .floor = first->plane,
    .at = get_corner (course, first, 0, 0),
    .corners = { get_corner (course, first, first->left_m - WF_WALL_GAP_M, -margin_m),
                 get_corner (course, first, first->right_m + WF_WALL_GAP_M, -margin_m),
                 get_corner (course, last, last->right_m + WF_WALL_GAP_M, margin_m),
                 get_corner (course, last, last->left_m - WF_WALL_GAP_M, margin_m) },
    .waypoint = waypoint,
    .person_seconds = person_seconds,
  };
}

GArray *
wf_crowd_list_holdups (const WfCrowd *self)
{
  const WfCourse *course = self->course;
  GArray *holdups = WF_ARRAY_NEW (WfHoldup);

  for (guint i = 0; i < course->stretches->len; i++) {
    const WfHoldup holdup = describe_stretch (
        course, wf_course_get_gate (course, g_array_index (course->stretches, guint, i)), self->lost_s[i]);

    if (holdup.person_seconds > 0)
      g_array_append_val (holdups, holdup);
  }
  return holdups;
}
