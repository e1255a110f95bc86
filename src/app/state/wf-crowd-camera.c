#include "app/state/wf-crowd-camera.h"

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
look_at (WfView *view, WfId floor, WfPoint at)
{
  wf_view_set_floor (view, floor);

  WfViewport viewport = *wf_view_get_viewport (view);
  const WfBox middle = get_middle (&viewport);
  const WfPoint pixel = wf_viewport_to_screen (&viewport, at);
  const WfPoint nearest = { CLAMP (pixel.x, middle.x0, middle.x1), CLAMP (pixel.y, middle.y0, middle.y1) };

  /* Whole pixels, so that the canvas's raster is only shifted. */
  const WfPoint offset = wf_point_round (wf_point_subtract (pixel, nearest));

  if (wf_view_is_fitted (view) || wf_point_equal (offset, (WfPoint){ 0, 0 }))
    return;
  viewport.origin = wf_viewport_to_floor (&viewport, offset);
  wf_view_set_viewport (view, viewport);
}

/* Whom to watch: the first walker until it arrives, then the worst queue until the last walker has passed it,
 * and then the last walker. At the end it is the worst queue again. */
static WfWalker
find_subject (const WfPlayback *playback)
{
  const WfWalker first = wf_crowd_get_walker (playback->crowd, 0);
  const WfWalker last = wf_crowd_get_walker (playback->crowd, playback->n_people - 1);

  if (first.state != WF_WALKER_ARRIVED || playback->outcome == NULL)
    return first;
  if (playback->outcome->holdups->len == 0)
    return last.state != WF_WALKER_NOT_STARTED ? last : first;

  const WfHoldup *worst = &WF_ARRAY_LAST (WfHoldup, playback->outcome->holdups);

  if (last.waypoint >= worst->waypoint && !wf_playback_is_over (playback))
    return last;
  return (WfWalker){ WF_WALKER_HELD_UP, worst->floor, worst->at };
}

void
wf_crowd_camera_steer (WfCrowdCamera *self, const WfPlayback *playback)
{
  const WfWalker first = wf_crowd_get_walker (playback->crowd, 0);

  self->is_steering = TRUE;
  if (playback->follows) {
    const WfWalker subject = find_subject (playback);

    look_at (self->view, subject.floor, subject.at);
  } else if (!wf_playback_is_group (playback) && wf_view_get_floor (self->view) == self->walker_floor) {
    /* Once a lone walker has left this floor, there is nothing to watch on it. */
    wf_view_set_floor (self->view, first.floor);
  }
  self->walker_floor = first.floor;
  self->is_steering = FALSE;
}

gboolean
wf_crowd_camera_is_steering (const WfCrowdCamera *self)
{
  return self->is_steering;
}

gboolean
wf_crowd_camera_notice_viewport (WfCrowdCamera *self, const WfPlayback *playback)
{
  const WfViewport *now = wf_view_get_viewport (self->view);
  const WfViewport before = self->seen_viewport;

  self->seen_viewport = *now;
  if (self->is_steering || wf_view_is_fitted (self->view) || playback->crowd == NULL)
    return FALSE;
  if (now->zoom == before.zoom)
    return !wf_point_equal (now->origin, before.origin);
  return !wf_box_contains (wf_viewport_get_visible (now, 0), find_subject (playback).at);
}
