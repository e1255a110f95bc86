#include "trace/follow/wf-follow.h"

#include "base/wf-array.h"
#include "trace/follow/wf-follow-search.h"
#include "trace/follow/wf-follow-shorten.h"

struct WfFollower {
  WfFooting footing;
  WfFollowSearch *search;
};

WfFollower *
wf_follower_new (const WfWalkable *walkable, double clearance, double gap, WfProgress *progress,
                 GError **error)
{
  g_autoptr (WfFollower) self = g_atomic_rc_box_new0 (WfFollower);

  return wf_footing_init (&self->footing, walkable, clearance, gap, progress, error) ? g_steal_pointer (&self)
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
  wf_footing_clear (&self->footing);
}

void
wf_follower_unref (WfFollower *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

double
wf_follower_get_path_width (const WfFollower *self)
{
  return self->footing.path_width * self->footing.cell_size;
}

gboolean
wf_follower_settle (const WfFollower *self, WfPoint *point, double reach)
{
  const WfFooting *footing = &self->footing;
  WfPoint at = wf_footing_from_picture (footing, *point);

  if (!wf_footing_snap (footing, &at, reach / footing->cell_size))
    return FALSE;

  int cell = wf_footing_get_cell (footing, at);

  for (int above; (above = wf_footing_climb (footing, cell)) != cell;)
    cell = above;
  *point = wf_footing_to_picture (footing, wf_footing_get_centre (footing, cell));
  return TRUE;
}

gboolean
wf_follower_are_parted (const WfFollower *self, WfPoint a, WfPoint b)
{
  return wf_footing_are_parted (&self->footing, wf_footing_from_picture (&self->footing, a),
                                wf_footing_from_picture (&self->footing, b));
}

GArray *
wf_follower_find (WfFollower *self, WfPoint from, WfPoint to, WfProgress *progress, GError **error)
{
  const WfFooting *footing = &self->footing;
  WfPoint start = wf_footing_from_picture (footing, from);
  WfPoint goal = wf_footing_from_picture (footing, to);

  if (!wf_footing_snap (footing, &start, 0) || !wf_footing_snap (footing, &goal, 0))
    return WF_ARRAY_NEW (WfPoint);
  if (self->search != NULL &&
      wf_follow_search_get_start (self->search) != wf_footing_get_cell (footing, start))
    g_clear_pointer (&self->search, wf_follow_search_free);
  if (self->search == NULL)
    self->search = wf_follow_search_new (footing, wf_footing_get_cell (footing, start));

  g_autoptr (GArray) trail =
      wf_follow_search_find (self->search, wf_footing_get_cell (footing, goal), progress, error);

  if (trail == NULL)
    return NULL;

  GArray *line = trail->len > 0 ? wf_follow_shorten (footing, trail, start, goal) : WF_ARRAY_NEW (WfPoint);

  WF_ARRAY_FOREACH (WfPoint, point, line)
    *point = wf_footing_to_picture (footing, *point);
  return line;
}

guint
wf_follower_count_searched (const WfFollower *self)
{
  return self->search != NULL ? wf_follow_search_count_closed (self->search) : 0;
}
