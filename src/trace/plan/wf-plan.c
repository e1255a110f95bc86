#include "trace/plan/wf-plan.h"

#include "base/wf-array.h"

/* A route that ends this near the door of a room has reached it. */
#define MAX_WIDTHS_FROM_DOOR 3.0

static void
room_clear (gpointer data)
{
  WfPlanRoom *room = data;

  g_ptr_array_unref (room->rings);
  g_array_unref (room->access);
}

WfPlan *
wf_plan_new (void)
{
  WfPlan *self = g_atomic_rc_box_new (WfPlan);

  *self = (WfPlan){ WF_ARRAY_NEW (WfPoint), WF_ARRAY_NEW (WfProposedLink), WF_ARRAY_NEW (WfPlanRoom) };
  g_array_set_clear_func (self->rooms, room_clear);
  return self;
}

WfPlan *
wf_plan_ref (const WfPlan *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
plan_clear (gpointer data)
{
  WfPlan *self = data;

  g_clear_pointer (&self->spaces, wf_spaces_free);
  wf_plan_grid_clear (&self->grid);
  g_array_unref (self->rooms);
  g_array_unref (self->links);
  g_array_unref (self->points);
}

void
wf_plan_unref (WfPlan *self)
{
  g_atomic_rc_box_release_full (self, plan_clear);
}

guint
wf_plan_add_point (WfPlan *self, WfPoint at)
{
  g_array_append_val (self->points, at);
  return self->points->len - 1;
}

gboolean
wf_plan_is_inside (const WfPlan *self, WfPoint at)
{
  return self->grid.cells[wf_plan_grid_find (&self->grid, wf_plan_grid_from_picture (&self->grid, at))] !=
         WF_CELL_FORBIDDEN;
}

static guint32
find_space (const WfPlan *self, WfPoint at)
{
  return wf_plan_is_inside (self, at)
             ? wf_spaces_find_near (self->spaces, wf_plan_grid_from_picture (&self->grid, at),
                                    self->spaces->door_width / 2)
             : 0;
}

const WfPlanRoom *
wf_plan_room_at (const WfPlan *self, WfPoint at)
{
  const guint room = wf_spaces_get (self->spaces, find_space (self, at))->room;

  return room > 0 ? &g_array_index (self->rooms, WfPlanRoom, room - 1) : NULL;
}

static gboolean
may_pass (const WfSpaces *spaces, guint32 from, guint32 to, WfPoint at)
{
  const WfSpace *a = wf_spaces_get (spaces, from), *b = wf_spaces_get (spaces, to);

  if ((a->n_doors == 0 && b->kind != WF_SPACE_ROOM) || (b->n_doors == 0 && a->kind != WF_SPACE_ROOM))
    return TRUE;
  WF_ARRAY_FOREACH (const WfDoorway, doorway, spaces->doorways) {
    if (MIN (from, to) == doorway->spaces[0] && MAX (from, to) == doorway->spaces[1] &&
        (doorway->is_guessed ||
         wf_point_distance (doorway->at, at) <= (doorway->width + spaces->door_width) / 2))
      return TRUE;
  }
  return FALSE;
}

gboolean
wf_plan_crosses_wall (const WfPlan *self, WfPoint from, WfPoint to)
{
  const WfPlanGrid *grid = &self->grid;
  WfPoint start = wf_plan_grid_from_picture (grid, from), end = wf_plan_grid_from_picture (grid, to);

  if (!wf_segment_clip (&start, &end, (WfBox){ 0, 0, grid->width, grid->height }))
    return FALSE;

  const int n_steps = (int) (2 * wf_point_distance (start, end)) + 1;
  guint32 last_space = 0;
  int last_step = 0;

  for (int step = 0; step <= n_steps; step++) {
    const gsize cell = wf_plan_grid_find (grid, wf_point_lerp (start, end, (double) step / n_steps));
    const guint32 space = self->spaces->numbers[cell];

    /* Doors to the outside are not known. */
    if (grid->cells[cell] == WF_CELL_FORBIDDEN)
      last_space = 0;
    if (space == 0)
      continue;
    if (last_space != 0 && space != last_space && step > last_step + 1 &&
        !may_pass (self->spaces, last_space, space,
                   wf_point_lerp (start, end, (step + last_step) / (2.0 * n_steps))))
      return TRUE;
    last_space = space;
    last_step = step;
  }
  return FALSE;
}

static gboolean
meets_ink (const WfPlan *self, WfPoint from, WfPoint to)
{
  const WfPlanGrid *grid = &self->grid;
  WfPoint start = wf_plan_grid_from_picture (grid, from), end = wf_plan_grid_from_picture (grid, to);
  const int n_steps = wf_segment_clip (&start, &end, (WfBox){ 0, 0, grid->width, grid->height })
                          ? (int) (2 * wf_point_distance (start, end))
                          : 0;

  for (int step = 0; step < n_steps; step++) {
    if (wf_plan_grid_is_wall (grid, wf_point_lerp (start, end, (double) step / n_steps)))
      return TRUE;
  }
  return FALSE;
}

gboolean
wf_plan_find_door (const WfPlan *self, WfPoint at, WfPoint to, WfPoint *door, gboolean *is_guessed)
{
  const guint32 own = find_space (self, at), other = find_space (self, to);
  double least = INFINITY;

  if (wf_spaces_get (self->spaces, own)->kind != WF_SPACE_ROOM ||
      wf_spaces_get (self->spaces, other)->kind == WF_SPACE_NONE)
    return FALSE;
  WF_ARRAY_FOREACH (const WfDoorway, doorway, self->spaces->doorways) {
    const WfPoint middle = wf_plan_grid_to_picture (&self->grid, doorway->at);

    if (MIN (own, other) == doorway->spaces[0] && MAX (own, other) == doorway->spaces[1] &&
        wf_point_distance (middle, to) < least && !wf_plan_crosses_wall (self, middle, to)) {
      least = wf_point_distance (middle, to);
      *door = middle;
      *is_guessed = doorway->is_guessed;
    }
  }
  return isfinite (least);
}

gboolean
wf_plan_shuts_in (const WfPlan *self, WfPoint at, WfPoint to)
{
  const guint32 own = find_space (self, at), other = find_space (self, to);
  const WfSpace *room = wf_spaces_get (self->spaces, own);
  WfPoint door = at;
  gboolean is_guessed = FALSE;

  if (own == 0 || own == other)
    return FALSE;
  if (!wf_plan_is_inside (self, to))
    return room->kind == WF_SPACE_ROOM && room->n_doors > 0 && meets_ink (self, at, to);
  if (wf_plan_find_door (self, at, to, &door, &is_guessed) &&
      wf_point_distance (door, to) <= MAX_WIDTHS_FROM_DOOR * self->door_width)
    return FALSE;

  /* A straight line may pass both of two doors that face each other. */
  return wf_spaces_get (self->spaces, other)->kind == WF_SPACE_ROOM || wf_plan_crosses_wall (self, at, to);
}
