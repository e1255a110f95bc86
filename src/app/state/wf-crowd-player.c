#include "app/state/wf-crowd-player.h"

#include <glib/gi18n.h>

#include "app/state/wf-crowd-camera.h"
#include "app/state/wf-route-session.h"

/* A frame steps the crowd in slices until its time is up, and leaves the rest to the next. */
#define STEPPING_US 4000
#define SLICE_S 0.1

/* How long a route without a scale takes to play. */
#define UNCALIBRATED_S 30.0

static void
notify (WfCrowdPlayer *self)
{
  wf_editor_notify (self->editor, WF_CHANGED_CROWD);
}

static gboolean
recording_run (gpointer recording, WfProgress *progress, GError **error)
{
  return wf_crowd_recording_run (recording, progress, error);
}

static void
recording_done (gpointer owner, gpointer recording, const GError *error)
{
  WfCrowdPlayer *self = owner;

  if (error != NULL) {
    wf_crowd_player_close (self);
    wf_editor_say (self->editor, "%s", error->message);
    return;
  }
  self->length_s = wf_crowd_recording_get_seconds (recording);
  self->outcome = wf_crowd_recording_get_outcome (recording);
  wf_crowd_player_tick (self, 0);
}

static const WfJobOps recording_ops = { recording_run, recording_done,
                                        (GDestroyNotify) wf_crowd_recording_unref };

static void
editor_changed_cb (WfCrowdPlayer *self, WfChanged what)
{
  if (!wf_playback_is_open (self))
    return;
  if ((what & (WF_CHANGED_VENUE | WF_CHANGED_STOPS | WF_CHANGED_REQUEST)) ||
      self->query != self->editor->route_session->query)
    wf_crowd_player_close (self);
  else
    wf_crowd_player_view_notice (self, what);
}

WfCrowdPlayer *
wf_crowd_player_new (WfEditor *editor)
{
  WfCrowdPlayer *self = g_new0 (WfCrowdPlayer, 1);

  self->editor = editor;
  self->group_size = 1;
  self->seed = WF_CROWD_DEFAULT_SEED;
  self->speed = 1;
  self->step = G_MAXUINT;
  self->job = wf_job_new (&recording_ops, self);
  g_signal_connect_swapped (editor, "changed-now", G_CALLBACK (editor_changed_cb), self);
  return self;
}

static void
clear (WfCrowdPlayer *self)
{
  wf_job_cancel (self->job);
  g_clear_pointer (&self->crowd, wf_crowd_free);
  g_clear_pointer (&self->recording, wf_crowd_recording_unref);
  g_clear_pointer (&self->query, wf_route_query_unref);
  self->outcome = NULL;
  self->is_playing = FALSE;
  self->length_s = self->wanted_s = self->shown_s = 0;
  self->step = G_MAXUINT;
}

void
wf_crowd_player_free (WfCrowdPlayer *self)
{
  clear (self);
  wf_job_close (self->job);
  g_free (self);
}

void
wf_crowd_player_close (WfCrowdPlayer *self)
{
  if (!wf_playback_is_open (self))
    return;
  clear (self);
  notify (self);
}

static void
start (WfCrowdPlayer *self)
{
  WfRouteSession *route_session = self->editor->route_session;

  /* While the route session is busy, the route on show answers an earlier question. */
  if (wf_route_session_get_route (route_session) == NULL || wf_job_is_busy (route_session->job)) {
    wf_editor_say (self->editor, _ ("There is no route to walk yet"));
    return;
  }
  clear (self);
  route_session->shown_step = G_MAXUINT;
  self->query = wf_route_query_ref (route_session->query);
  self->n_people = wf_playback_is_calibrated (self) ? self->group_size : 1;
  self->recording = wf_crowd_recording_new (self->query, self->n_people, self->seed);
  self->is_playing = TRUE;
  wf_job_submit (self->job, wf_crowd_recording_ref (self->recording));
  wf_crowd_player_set_follows (self, TRUE);
}

void
wf_crowd_player_toggle (WfCrowdPlayer *self)
{
  if (!wf_playback_is_open (self)) {
    start (self);
    return;
  }
  self->is_playing = !self->is_playing;
  wf_crowd_player_seek (self, wf_playback_is_over (self) ? 0 : wf_playback_get_position (self));
}

void
wf_crowd_player_start (WfCrowdPlayer *self, guint group_size, guint32 seed)
{
  self->group_size = group_size;
  self->seed = seed;
  start (self);
}

void
wf_crowd_player_set_speed (WfCrowdPlayer *self, guint speed)
{
  self->speed = CLAMP (speed, 1, WF_PLAYBACK_MAX_SPEED);
  notify (self);
}

/* The run's seconds for each second of playing. */
static double
get_rate (const WfCrowdPlayer *self)
{
  return self->speed *
         (wf_playback_is_calibrated (self) ? 1 : MAX (self->query->trip->route->seconds / UNCALIBRATED_S, 1));
}

void
wf_crowd_player_seek (WfCrowdPlayer *self, double seconds)
{
  if (!wf_playback_is_open (self))
    return;
  self->wanted_s = MAX (seconds, 0);
  wf_crowd_player_tick (self, 0);
}

void
wf_crowd_player_skip (WfCrowdPlayer *self, double played_s)
{
  if (wf_playback_is_open (self))
    wf_crowd_player_seek (self, wf_playback_get_position (self) + played_s * get_rate (self));
}

void
wf_crowd_player_seek_step (WfCrowdPlayer *self, guint step)
{
  const WfQueryStep *found = wf_route_query_get_step (self->query, step);

  if (found == NULL)
    return;

  /* A little way in, so that the walker has surely reached it. */
  wf_crowd_player_seek (self, found->start_s + MIN (found->step->seconds / 2, 0.5));
  wf_crowd_player_set_follows (self, TRUE);
}

static gboolean
is_behind (const WfCrowdPlayer *self)
{
  return self->crowd == NULL || self->shown_s < wf_playback_get_position (self);
}

gboolean
wf_crowd_player_wants_ticks (const WfCrowdPlayer *self)
{
  return wf_playback_is_open (self) && (self->is_playing || self->outcome == NULL || is_behind (self));
}

static void
move_crowd (WfCrowdPlayer *self)
{
  const gint64 deadline = g_get_monotonic_time () + STEPPING_US;
  const double position = wf_playback_get_position (self);
  const gboolean goes_on = self->crowd != NULL && self->shown_s <= position;
  WfCrowd *keyframe =
      wf_crowd_recording_dup_keyframe (self->recording, goes_on ? self->shown_s + SLICE_S : 0, position);

  if (keyframe != NULL) {
    g_clear_pointer (&self->crowd, wf_crowd_free);
    self->crowd = keyframe;
    self->shown_s = wf_crowd_get_seconds (keyframe);
  }
  while (self->crowd != NULL && self->shown_s < position) {
    /* The fewer people, the more of their time fits in a slice. */
    self->shown_s = MIN (self->shown_s + SLICE_S * WF_CROWD_MAX_PEOPLE / self->n_people, position);
    wf_crowd_advance_to (self->crowd, self->shown_s);
    if (g_get_monotonic_time () > deadline)
      break;
  }
}

static guint
find_step (const WfCrowdPlayer *self)
{
  const WfWalker first = wf_crowd_get_walker (self->crowd, 0);

  return wf_route_query_find_step (
      self->query, first.state == WF_WALKER_ARRIVED
                       ? INFINITY
                       : wf_route_get_waypoint (self->query->trip->route, first.waypoint)->seconds);
}

void
wf_crowd_player_tick (WfCrowdPlayer *self, double elapsed_s)
{
  const double was_shown_s = self->crowd != NULL ? self->shown_s : -1;

  self->length_s = wf_crowd_recording_get_seconds (self->recording);

  /* Like a film that is still loading, it waits for the recording rather than skipping later. */
  if (self->is_playing && self->wanted_s < self->length_s)
    self->wanted_s = MIN (self->wanted_s + elapsed_s * get_rate (self), self->length_s);
  move_crowd (self);
  if (wf_playback_is_over (self))
    self->is_playing = FALSE;
  if (self->crowd != NULL && (self->shown_s != was_shown_s || wf_playback_is_over (self))) {
    self->step = find_step (self);
    wf_crowd_player_view_steer (self);
  }
  notify (self);
}
