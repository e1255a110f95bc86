#include "trace/follow/wf-follow.h"

#include "base/wf-array.h"
#include "trace/follow/wf-follow-private.h"
#include "trace/follow/wf-follow-shorten.h"

WfFollower *
wf_follower_new (const WfWalkable *walkable, double clearance, double gap, WfProgress *progress,
                 GError **error)
{
  g_autoptr (WfFollower) self = g_atomic_rc_box_new0 (WfFollower);

  return wf_follow_grid_init (&self->follow_grid, walkable, clearance, gap, progress, error)
             ? g_steal_pointer (&self)
             : NULL;
}

WfFollower *
wf_follower_ref (WfFollower *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  WfFollower *self = data;

  g_clear_pointer (&self->search, wf_follow_search_free);
  wf_follow_grid_clear (&self->follow_grid);
}

void
wf_follower_unref (WfFollower *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

double
wf_follower_get_path_width (const WfFollower *self)
{
  return self->follow_grid.path_width * self->follow_grid.cell_size;
}

gboolean
wf_follower_snap (const WfFollower *self, WfPoint *point, double max_distance)
{
  const WfFollowGrid *follow_grid = &self->follow_grid;
  WfPoint at = wf_follow_grid_from_picture (follow_grid, *point);

  if (!wf_follow_grid_snap (follow_grid, &at, max_distance / follow_grid->cell_size))
    return FALSE;

  int cell = wf_follow_grid_get_cell (follow_grid, at);

  for (int above; (above = wf_follow_grid_climb (follow_grid, cell)) != cell;)
    cell = above;
  *point = wf_follow_grid_to_picture (follow_grid, wf_follow_grid_get_centre (follow_grid, cell));
  return TRUE;
}

gboolean
wf_follower_are_parted (const WfFollower *self, WfPoint a, WfPoint b)
{
  return wf_follow_grid_are_parted (&self->follow_grid, wf_follow_grid_from_picture (&self->follow_grid, a),
                                    wf_follow_grid_from_picture (&self->follow_grid, b));
}

GArray *
wf_follower_find (WfFollower *self, WfPoint from, WfPoint to, WfProgress *progress, GError **error)
{
  const WfFollowGrid *follow_grid = &self->follow_grid;
  WfPoint start = wf_follow_grid_from_picture (follow_grid, from);
  WfPoint goal = wf_follow_grid_from_picture (follow_grid, to);

  if (!wf_follow_grid_snap (follow_grid, &start, 0) || !wf_follow_grid_snap (follow_grid, &goal, 0))
    return WF_ARRAY_NEW (WfPoint);
  if (self->search != NULL && self->search->start != wf_follow_grid_get_cell (follow_grid, start))
    g_clear_pointer (&self->search, wf_follow_search_free);
  if (self->search == NULL)
    self->search = wf_follow_search_new (follow_grid, wf_follow_grid_get_cell (follow_grid, start));

  g_autoptr (GArray) trail =
      wf_follow_search_find (self->search, wf_follow_grid_get_cell (follow_grid, goal), progress, error);

  if (trail == NULL)
    return NULL;

  GArray *line =
      trail->len > 0 ? wf_follow_shorten (follow_grid, trail, start, goal) : WF_ARRAY_NEW (WfPoint);

  WF_ARRAY_FOREACH (WfPoint, point, line)
    *point = wf_follow_grid_to_picture (follow_grid, *point);
  return line;
}
