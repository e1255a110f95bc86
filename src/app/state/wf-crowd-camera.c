#include "app/state/wf-crowd-camera.h"

#include "app/state/wf-view.h"
#include "base/wf-array.h"

/* The share of the view at each edge that the walker is kept out of. */
#define EDGE 0.25

static WfBox
get_middle (const WfViewport *viewport)
{
  return wf_box_grow (wf_viewport_get_screen (viewport),
                      -EDGE * MIN (viewport->width_px, viewport->height_px));
}

static void
look_at (WfEditor *editor, WfId floor, WfPoint at)
{
  wf_editor_set_floor (editor, floor);

  const WfBox middle = get_middle (&editor->viewport);
  const WfPoint pixel = wf_viewport_to_screen (&editor->viewport, at);
  const WfPoint nearest = { CLAMP (pixel.x, middle.x0, middle.x1), CLAMP (pixel.y, middle.y0, middle.y1) };

  /* Whole pixels, so that the cached map is only shifted. */
  const WfPoint offset = wf_point_round (wf_point_subtract (nearest, pixel));

  if (!editor->fitted && !wf_point_equal (offset, (WfPoint){ 0, 0 }))
    wf_view_pan (editor, offset);
}

/* The first walker; once that has arrived, the worst queue until the last has left its link, and then the
 * last. In the end, the worst queue's place. */
static WfWalker
find_subject (const WfCrowdPlayer *self)
{
  const WfWalker first = wf_crowd_get_walker (self->crowd, 0);
  const WfWalker last = wf_crowd_get_walker (self->crowd, self->n_people - 1);

  if (first.state != WF_WALKER_ARRIVED || self->outcome == NULL)
    return first;
  if (self->outcome->holdups->len == 0)
    return last.state != WF_WALKER_NOT_STARTED ? last : first;

  const WfHoldup *worst = &WF_ARRAY_LAST (WfHoldup, self->outcome->holdups);

  if (last.waypoint >= worst->waypoint && !wf_playback_is_over (self))
    return last;
  return (WfWalker){ WF_WALKER_HELD_UP, worst->floor, worst->at };
}

void
wf_crowd_player_view_steer (WfCrowdPlayer *self)
{
  const WfWalker first = wf_crowd_get_walker (self->crowd, 0);

  self->is_steering = TRUE;
  if (self->follows) {
    const WfWalker subject = find_subject (self);

    look_at (self->editor, subject.floor, subject.at);
  } else if (!wf_playback_is_group (self) && self->editor->floor == self->walker_floor) {
    /* A lone walker leaves nothing behind to watch. */
    wf_editor_set_floor (self->editor, first.floor);
  }
  self->walker_floor = first.floor;
  self->is_steering = FALSE;
}

void
wf_crowd_player_set_follows (WfCrowdPlayer *self, gboolean follows)
{
  self->follows = follows;
  self->seen_viewport = self->editor->viewport;
  if (follows && self->crowd != NULL)
    wf_crowd_player_view_steer (self);
  wf_editor_notify (self->editor, WF_CHANGED_CROWD);
}

/* By a pan, or by a zoom that loses the walker. */
static gboolean
has_looked_away (const WfCrowdPlayer *self)
{
  const WfViewport *now = &self->editor->viewport;

  if (self->editor->fitted || self->crowd == NULL)
    return FALSE;
  if (now->zoom == self->seen_viewport.zoom)
    return !wf_point_equal (now->origin, self->seen_viewport.origin);
  return !wf_box_contains (wf_viewport_get_visible (now, 0), find_subject (self).at);
}

void
wf_crowd_player_view_notice (WfCrowdPlayer *self, WfChanged what)
{
  if (self->follows && !self->is_steering &&
      ((what & WF_CHANGED_FLOOR) || ((what & WF_CHANGED_VIEWPORT) && has_looked_away (self))))
    wf_crowd_player_set_follows (self, FALSE);
  self->seen_viewport = self->editor->viewport;
}
