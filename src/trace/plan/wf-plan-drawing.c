#include "trace/plan/wf-plan-drawing.h"

void
wf_plan_drawing_add_link (const WfPlanDrawing *self, guint from, guint to, gboolean is_guessed)
{
  if (from != to)
    g_array_append_vals (self->plan->links, &(WfProposedLink){ from, to, is_guessed }, 1);
}

/* Lines that bend at the same spot of a room share the point. */
static guint
add_bend (const WfPlanDrawing *self, WfPoint at)
{
  WF_ARRAY_FOREACH (const guint, point, self->bends) {
    if (wf_point_equal (*wf_plan_drawing_get_point (self, *point), at))
      return *point;
  }
  g_array_append_vals (self->bends, &(guint){ wf_plan_add_point (self->plan, at) }, 1);
  return WF_ARRAY_LAST (guint, self->bends);
}

void
wf_plan_drawing_add_line (const WfPlanDrawing *self, guint from, guint to, const WfPoint *line, guint n,
                          double tolerance, gboolean is_guessed)
{
  guint farthest = n / 2;
  double stray = 0;

  for (guint i = 1; i + 1 < n; i++) {
    const double distance = wf_segment_distance (line[0], line[n - 1], line[i]);

    farthest = distance > stray ? i : farthest;
    stray = MAX (stray, distance);
  }
  if (n <= 2 || (stray <= tolerance && wf_centre_lines_is_clear (self->lines, line[0], line[n - 1]))) {
    wf_plan_drawing_add_link (self, from, to, is_guessed);
    return;
  }

  const guint bend = add_bend (self, line[farthest]);

  wf_plan_drawing_add_line (self, from, bend, line, farthest + 1, tolerance, is_guessed);
  wf_plan_drawing_add_line (self, bend, to, line + farthest, n - farthest, tolerance, FALSE);
}

gboolean
wf_plan_drawing_is_guessed_side (const WfPlanDrawing *self, guint32 space, const WfDoor *door)
{
  const gboolean is_room = wf_spaces_get (self->spaces, space)->kind == WF_SPACE_ROOM;

  return door->doorway->is_guessed &&
         (is_room != (wf_spaces_get (self->spaces, door->beyond)->kind == WF_SPACE_ROOM)
              ? is_room
              : space > door->beyond);
}
