#pragma once

/* Plays an animation of people walking a route session's route. It closes as soon as the route or the venue
 * changes.
 *
 * Signals:
 *   changed: anything in its WfPlayback.
 *   message (const char *text) */

#include "app/state/wf-playback.h"
#include "app/state/wf-route-session.h"
#include "app/state/wf-view.h"

#define WF_TYPE_CROWD_PLAYER (wf_crowd_player_get_type ())
G_DECLARE_FINAL_TYPE (WfCrowdPlayer, wf_crowd_player, WF, CROWD_PLAYER, GObject)

WfCrowdPlayer *wf_crowd_player_new (WfDocument *document, WfRouteSession *route_session, WfView *view);

/* The pointer is the same for the life of the player. */
const WfPlayback *wf_crowd_player_get_playback (const WfCrowdPlayer *self);

/* Whether a worker is still simulating the run. */
gboolean wf_crowd_player_is_recording (const WfCrowdPlayer *self);

void wf_crowd_player_set_follows (WfCrowdPlayer *self, gboolean follows);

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
