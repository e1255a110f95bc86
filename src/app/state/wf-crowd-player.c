#include "app/state/wf-crowd-player.h"

#include <glib/gi18n.h>

#include "app/state/wf-crowd-camera.h"
#include "app/system/wf-job.h"
#include "app/system/wf-signal.h"

/* A frame steps the crowd in slices until its time is up, and leaves the rest to the next. */
#define STEPPING_US 4000
#define SLICE_S 0.1

/* How long a route without a scale takes to play. */
#define UNCALIBRATED_S 30.0

struct _WfCrowdPlayer {
  GObject parent_instance;

  WfRouteSession *route_session;
  WfCrowdCamera camera;
  WfJob *job;
  WfCrowdRecording *recording;

  WfPlayback now;
  WfPlayback announced; /* As it was at the last "changed". Its pointers are only compared. */
};

G_DEFINE_FINAL_TYPE (WfCrowdPlayer, wf_crowd_player, G_TYPE_OBJECT)

enum {
  CHANGED,
  MESSAGE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static gboolean
is_same (const WfPlayback *a, const WfPlayback *b)
{
  return a->group_size == b->group_size && a->seed == b->seed && a->speed == b->speed &&
         a->query == b->query && a->n_people == b->n_people && a->is_playing == b->is_playing &&
         a->follows == b->follows && a->length_s == b->length_s && a->outcome == b->outcome &&
         a->wanted_s == b->wanted_s && a->shown_s == b->shown_s && a->crowd == b->crowd && a->step == b->step;
}

static void
notify (WfCrowdPlayer *self)
{
  if (is_same (&self->now, &self->announced))
    return;
  self->announced = self->now;
  g_signal_emit (self, signals[CHANGED], 0);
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
    g_signal_emit (self, signals[MESSAGE], 0, error->message);
    return;
  }
  self->now.length_s = wf_crowd_recording_get_seconds (recording);
  self->now.outcome = wf_crowd_recording_get_outcome (recording);
  wf_crowd_player_tick (self, 0);
}

static const WfJobOps recording_ops = { recording_run, recording_done,
                                        (GDestroyNotify) wf_crowd_recording_unref };

static void
clear (WfCrowdPlayer *self)
{
  wf_job_cancel (self->job);
  g_clear_pointer (&self->now.crowd, wf_crowd_free);
  g_clear_pointer (&self->recording, wf_crowd_recording_unref);
  g_clear_pointer (&self->now.query, wf_route_query_unref);
  self->now.outcome = NULL;
  self->now.is_playing = FALSE;
  self->now.length_s = self->now.wanted_s = self->now.shown_s = 0;
  self->now.step = G_MAXUINT;
}

void
wf_crowd_player_close (WfCrowdPlayer *self)
{
  if (!wf_playback_is_open (&self->now))
    return;
  clear (self);
  notify (self);
}

static void
start (WfCrowdPlayer *self)
{
  WfRouteSession *route_session = self->route_session;

  /* While the route session is busy, the route on show answers an earlier question. */
  if (wf_route_session_get_route (route_session) == NULL || wf_route_session_is_busy (route_session)) {
    g_signal_emit (self, signals[MESSAGE], 0, _ ("There is no route to walk yet"));
    return;
  }
  clear (self);
  wf_route_session_set_shown_step (route_session, G_MAXUINT);
  self->now.query = wf_route_query_ref (wf_route_session_get_query (route_session));
  self->now.n_people = wf_playback_is_calibrated (&self->now) ? self->now.group_size : 1;
  self->recording = wf_crowd_recording_new (self->now.query, self->now.n_people, self->now.seed);
  self->now.is_playing = TRUE;
  wf_job_submit (self->job, wf_crowd_recording_ref (self->recording));
  wf_crowd_player_set_follows (self, TRUE);
}

void
wf_crowd_player_toggle (WfCrowdPlayer *self)
{
  if (!wf_playback_is_open (&self->now)) {
    start (self);
    return;
  }
  self->now.is_playing = !self->now.is_playing;
  wf_crowd_player_seek (self, wf_playback_is_over (&self->now) ? 0 : wf_playback_get_position (&self->now));
}

void
wf_crowd_player_start (WfCrowdPlayer *self, guint group_size, guint32 seed)
{
  self->now.group_size = group_size;
  self->now.seed = seed;
  start (self);
}

void
wf_crowd_player_set_speed (WfCrowdPlayer *self, guint speed)
{
  self->now.speed = CLAMP (speed, 1, WF_PLAYBACK_MAX_SPEED);
  notify (self);
}

/* How many simulated seconds pass in one second of playing. */
static double
get_rate (const WfCrowdPlayer *self)
{
  return self->now.speed * (wf_playback_is_calibrated (&self->now)
                                ? 1
                                : MAX (self->now.query->trip->route->seconds / UNCALIBRATED_S, 1));
}

void
wf_crowd_player_seek (WfCrowdPlayer *self, double seconds)
{
  if (!wf_playback_is_open (&self->now))
    return;
  self->now.wanted_s = MAX (seconds, 0);
  wf_crowd_player_tick (self, 0);
}

void
wf_crowd_player_skip (WfCrowdPlayer *self, double played_s)
{
  if (wf_playback_is_open (&self->now))
    wf_crowd_player_seek (self, wf_playback_get_position (&self->now) + played_s * get_rate (self));
}

void
wf_crowd_player_seek_step (WfCrowdPlayer *self, guint step)
{
  const WfQueryStep *found = wf_route_query_get_step (self->now.query, step);

  if (found == NULL)
    return;

  /* A little way in, so that the walker has surely reached it. */
  wf_crowd_player_seek (self, found->start_s + MIN (found->step->seconds / 2, 0.5));
  wf_crowd_player_set_follows (self, TRUE);
}

static gboolean
is_behind (const WfCrowdPlayer *self)
{
  return self->now.crowd == NULL || self->now.shown_s < wf_playback_get_position (&self->now);
}

gboolean
wf_crowd_player_wants_ticks (const WfCrowdPlayer *self)
{
  return wf_playback_is_open (&self->now) &&
         (self->now.is_playing || wf_crowd_player_is_recording (self) || is_behind (self));
}

static void
move_crowd (WfCrowdPlayer *self)
{
  const gint64 deadline = g_get_monotonic_time () + STEPPING_US;
  const double position = wf_playback_get_position (&self->now);
  const gboolean goes_on = self->now.crowd != NULL && self->now.shown_s <= position;
  WfCrowd *keyframe =
      wf_crowd_recording_dup_keyframe (self->recording, goes_on ? self->now.shown_s + SLICE_S : 0, position);

  if (keyframe != NULL) {
    g_clear_pointer (&self->now.crowd, wf_crowd_free);
    self->now.crowd = keyframe;
    self->now.shown_s = wf_crowd_get_seconds (keyframe);
  }
  while (self->now.crowd != NULL && self->now.shown_s < position) {
    /* A smaller group is cheaper to simulate, so its slices are longer. */
    self->now.shown_s =
        MIN (self->now.shown_s + SLICE_S * WF_CROWD_MAX_PEOPLE / self->now.n_people, position);
    wf_crowd_advance_to (self->now.crowd, self->now.shown_s);
    if (g_get_monotonic_time () > deadline)
      break;
  }
}

static guint
find_step (const WfCrowdPlayer *self)
{
  const WfWalker first = wf_crowd_get_walker (self->now.crowd, 0);

  return wf_route_query_find_step (
      self->now.query, first.state == WF_WALKER_ARRIVED
                           ? INFINITY
                           : wf_route_get_waypoint (self->now.query->trip->route, first.waypoint)->seconds);
}

void
wf_crowd_player_tick (WfCrowdPlayer *self, double elapsed_s)
{
  const double was_shown_s = self->now.crowd != NULL ? self->now.shown_s : -1;

  self->now.length_s = wf_crowd_recording_get_seconds (self->recording);

  /* At the end of what is recorded so far, it waits rather than skipping ahead later. */
  if (self->now.is_playing && self->now.wanted_s < self->now.length_s)
    self->now.wanted_s = MIN (self->now.wanted_s + elapsed_s * get_rate (self), self->now.length_s);
  move_crowd (self);
  if (wf_playback_is_over (&self->now))
    self->now.is_playing = FALSE;
  if (self->now.crowd != NULL && (self->now.shown_s != was_shown_s || wf_playback_is_over (&self->now))) {
    self->now.step = find_step (self);
    wf_crowd_camera_steer (&self->camera, &self->now);
  }
  notify (self);
}

void
wf_crowd_player_set_follows (WfCrowdPlayer *self, gboolean follows)
{
  self->now.follows = follows;
  if (follows && self->now.crowd != NULL)
    wf_crowd_camera_steer (&self->camera, &self->now);
  notify (self);
}

const WfPlayback *
wf_crowd_player_get_playback (const WfCrowdPlayer *self)
{
  return &self->now;
}

gboolean
wf_crowd_player_is_recording (const WfCrowdPlayer *self)
{
  return wf_job_is_busy (self->job);
}

static void
route_changed_cb (WfCrowdPlayer *self)
{
  if (self->now.query != wf_route_session_get_query (self->route_session))
    wf_crowd_player_close (self);
}

static void
floor_changed_cb (WfCrowdPlayer *self)
{
  if (wf_playback_is_open (&self->now) && !wf_crowd_camera_is_steering (&self->camera))
    wf_crowd_player_set_follows (self, FALSE);
}

static void
viewport_changed_cb (WfCrowdPlayer *self)
{
  if (wf_crowd_camera_notice_viewport (&self->camera, &self->now))
    wf_crowd_player_set_follows (self, FALSE);
}

static void
wf_crowd_player_finalize (GObject *object)
{
  WfCrowdPlayer *self = WF_CROWD_PLAYER (object);

  clear (self);
  wf_job_close (self->job);
  g_object_unref (self->camera.view);
  g_object_unref (self->route_session);
  G_OBJECT_CLASS (wf_crowd_player_parent_class)->finalize (object);
}

static void
wf_crowd_player_class_init (WfCrowdPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wf_crowd_player_finalize;
  signals[CHANGED] = WF_SIGNAL_NEW (klass, "changed", 0);
  signals[MESSAGE] = WF_SIGNAL_NEW (klass, "message", 1, G_TYPE_STRING);
}

static void
wf_crowd_player_init (WfCrowdPlayer *self)
{
  self->now = (WfPlayback){ .group_size = 1, .seed = WF_CROWD_DEFAULT_SEED, .speed = 1, .step = G_MAXUINT };
  self->announced = self->now;
  self->job = wf_job_new (&recording_ops, self);
}

WfCrowdPlayer *
wf_crowd_player_new (WfDocument *document, WfRouteSession *route_session, WfView *view)
{
  WfCrowdPlayer *self = g_object_new (WF_TYPE_CROWD_PLAYER, NULL);

  self->route_session = g_object_ref (route_session);
  self->camera = (WfCrowdCamera){ g_object_ref (view), *wf_view_get_viewport (view) };
  g_signal_connect_object (document, "changed", G_CALLBACK (wf_crowd_player_close), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (route_session, "stops-changed", G_CALLBACK (wf_crowd_player_close), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (route_session, "request-changed", G_CALLBACK (wf_crowd_player_close), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (route_session, "route-changed", G_CALLBACK (route_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "floor-changed", G_CALLBACK (floor_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "viewport-changed", G_CALLBACK (viewport_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
