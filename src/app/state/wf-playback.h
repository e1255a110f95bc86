#pragma once

/* Where the crowd player has got to. The player owns it, and lends it read-only to whatever shows the crowd.
 */

#include "app/state/wf-crowd-recording.h"

#define WF_PLAYBACK_MAX_SPEED 64U

typedef struct {
  /* These three are kept when the player closes. */
  guint group_size;
  guint32 seed;
  guint speed; /* A power of two. */

  WfRouteQuery *query; /* NULL while the player is closed. */
  guint n_people;      /* The group's size, or 1 if the route is not calibrated. */
  gboolean is_playing;
  gboolean follows;              /* Whether the view moves with the crowd. */
  double length_s;               /* It grows until the whole run is recorded. */
  const WfCrowdOutcome *outcome; /* NULL until then. */
  double wanted_s;               /* The time to show, which may be beyond the length. */
  double shown_s;                /* The time of `crowd`, which lags while it catches up from a keyframe. */
  WfCrowd *crowd;                /* What to draw. It is NULL until the first keyframe is recorded. */
  guint step;                    /* The step of the directions that the first walker is on, or G_MAXUINT. */
} WfPlayback;

static inline gboolean
wf_playback_is_open (const WfPlayback *self)
{
  return self->query != NULL;
}

static inline gboolean
wf_playback_is_group (const WfPlayback *self)
{
  return wf_playback_is_open (self) && self->n_people > 1;
}

/* Whether the route is calibrated, so that its times are real seconds. The player must be open. */
static inline gboolean
wf_playback_is_calibrated (const WfPlayback *self)
{
  return self->query->trip->route->calibrated;
}

static inline double
wf_playback_get_position (const WfPlayback *self)
{
  return MIN (self->wanted_s, self->length_s);
}

/* Whether the end is on show. */
static inline gboolean
wf_playback_is_over (const WfPlayback *self)
{
  return self->outcome != NULL && self->shown_s >= self->length_s;
}

/* A group's hold-ups once the end is on show; otherwise NULL. */
static inline const GArray *
wf_playback_get_shown_holdups (const WfPlayback *self)
{
  return wf_playback_is_group (self) && wf_playback_is_over (self) ? self->outcome->holdups : NULL;
}
