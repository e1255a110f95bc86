#pragma once

#include "app/editor/wf-editor.h"
#include "app/state/wf-crowd-recording.h"

#define WF_PLAYBACK_MAX_SPEED 64U

/* The player that walks people along an editor's route. It closes as soon as the route or the venue changes.
 * WF_CHANGED_CROWD says that any of this has changed. */
struct WfCrowdPlayer {
  WfEditor *editor;

  /* Kept from one walk to the next. */
  guint group_size;
  guint32 seed;
  guint speed; /* A power of two. */

  WfRouteQuery *query; /* NULL while it is closed. */
  guint n_people;      /* The group, or one where the route has no scale to measure people by. */
  gboolean is_playing;
  double length_s;               /* It grows until the run is recorded. */
  const WfCrowdOutcome *outcome; /* NULL until then. */
  WfCrowd *crowd;                /* As it is to be drawn; NULL for a moment at the start. */
  guint step;                    /* Of the directions, where the first walker is; or G_MAXUINT. */
  gboolean follows;              /* Whether the view keeps up with the walk. */

  WfJob *job;
  WfCrowdRecording *recording;
  double wanted_s; /* It may be beyond the length. */
  double shown_s;  /* The crowd's time, which lags while it catches up from a keyframe. */

  /* For wf-walk-view.c. */
  WfViewport seen_viewport;
  WfId walker_floor;
  gboolean is_steering;
};

WfCrowdPlayer *wf_crowd_player_new (WfEditor *editor);
void wf_crowd_player_free (WfCrowdPlayer *self);

static inline gboolean
wf_playback_is_open (const WfCrowdPlayer *self)
{
  return self->query != NULL;
}

static inline gboolean
wf_playback_is_group (const WfCrowdPlayer *self)
{
  return wf_playback_is_open (self) && self->n_people > 1;
}

/* Whether its seconds mean anything. It must be open. */
static inline gboolean
wf_playback_is_calibrated (const WfCrowdPlayer *self)
{
  return self->query->trip->route->calibrated;
}

static inline double
wf_playback_get_position (const WfCrowdPlayer *self)
{
  return MIN (self->wanted_s, self->length_s);
}

/* Whether the end is on show. */
static inline gboolean
wf_playback_is_over (const WfCrowdPlayer *self)
{
  return self->outcome != NULL && self->shown_s >= self->length_s;
}

/* A group's, once its end is on show; else NULL. */
static inline const GArray *
wf_playback_get_shown_holdups (const WfCrowdPlayer *self)
{
  return wf_playback_is_group (self) && wf_playback_is_over (self) ? self->outcome->holdups : NULL;
}

/* Plays or pauses. It opens the walk if there is a route, and starts again from the end. */
void wf_crowd_player_toggle (WfCrowdPlayer *self);
void wf_crowd_player_close (WfCrowdPlayer *self);

/* Starts afresh with these. */
void wf_crowd_player_start (WfCrowdPlayer *self, guint group_size, guint32 seed);
void wf_crowd_player_set_speed (WfCrowdPlayer *self, guint speed);

/* These do nothing while it is closed. INFINITY is the end, whenever that turns out to be. */
void wf_crowd_player_seek (WfCrowdPlayer *self, double seconds);
void wf_crowd_player_skip (WfCrowdPlayer *self, double played_s);

/* To when somebody walking alone begins that step of the directions. */
void wf_crowd_player_seek_step (WfCrowdPlayer *self, guint step);

/* Call the second for each frame while the first is TRUE. It takes a few milliseconds at most. */
gboolean wf_crowd_player_wants_ticks (const WfCrowdPlayer *self);
void wf_crowd_player_tick (WfCrowdPlayer *self, double elapsed_s);
