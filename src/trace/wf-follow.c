#include "trace/wf-follow.h"

#include "base/wf-array.h"
#include "trace/wf-follow-search.h"
#include "trace/wf-follow-shorten.h"

struct WfFollower {
  WfGround ground;
  WfGroundSearch *search;
};

WfFollower *
wf_follower_new (const WfWalkable *walkable, double clearance, double gap, WfProgress *progress,
                 GError **error)
{
  g_autoptr (WfFollower) self = g_atomic_rc_box_new0 (WfFollower);

  return wf_ground_init (&self->ground, walkable, clearance, gap, progress, error) ? g_steal_pointer (&self)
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

  g_clear_pointer (&self->search, wf_ground_search_free);
  wf_ground_clear (&self->ground);
}

void
wf_follower_unref (WfFollower *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

double
wf_follower_get_path_width (const WfFollower *self)
{
  return self->ground.path_width * self->ground.cell_size;
}

gboolean
wf_follower_settle (const WfFollower *self, WfPoint *point, double reach)
{
  const WfGround *ground = &self->ground;
  WfPoint at = wf_ground_from_picture (ground, *point);

  if (!wf_ground_snap (ground, &at, reach / ground->cell_size))
    return FALSE;

  int cell = wf_ground_get_cell (ground, at);

  for (int above; (above = wf_ground_climb (ground, cell)) != cell;)
    cell = above;
  *point = wf_ground_to_picture (ground, wf_ground_get_centre (ground, cell));
  return TRUE;
}

gboolean
wf_follower_are_parted (const WfFollower *self, WfPoint a, WfPoint b)
{
  return wf_ground_are_parted (&self->ground, wf_ground_from_picture (&self->ground, a),
                               wf_ground_from_picture (&self->ground, b));
}

GArray *
wf_follower_find (WfFollower *self, WfPoint from, WfPoint to, WfProgress *progress, GError **error)
{
  const WfGround *ground = &self->ground;
  WfPoint start = wf_ground_from_picture (ground, from);
  WfPoint goal = wf_ground_from_picture (ground, to);

  if (!wf_ground_snap (ground, &start, 0) || !wf_ground_snap (ground, &goal, 0))
    return WF_ARRAY_NEW (WfPoint);
  if (self->search != NULL && wf_ground_search_get_start (self->search) != wf_ground_get_cell (ground, start))
    g_clear_pointer (&self->search, wf_ground_search_free);
  if (self->search == NULL)
    self->search = wf_ground_search_new (ground, wf_ground_get_cell (ground, start));

  g_autoptr (GArray) trail =
      wf_ground_search_find (self->search, wf_ground_get_cell (ground, goal), progress, error);

  if (trail == NULL)
    return NULL;

  GArray *line = trail->len > 0 ? wf_ground_shorten (ground, trail, start, goal) : WF_ARRAY_NEW (WfPoint);

  WF_ARRAY_FOREACH (WfPoint, point, line)
    *point = wf_ground_to_picture (ground, *point);
  return line;
}

guint
wf_follower_count_searched (const WfFollower *self)
{
  return self->search != NULL ? wf_ground_search_count_closed (self->search) : 0;
}
