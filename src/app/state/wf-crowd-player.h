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

/* Plays or pauses. It opens the player if there is a route, and after the end plays from the start. */
void wf_crowd_player_toggle (WfCrowdPlayer *self);
void wf_crowd_player_close (WfCrowdPlayer *self);

/* Opens the player afresh with this group. */
void wf_crowd_player_start (WfCrowdPlayer *self, guint group_size, guint32 seed);
void wf_crowd_player_set_speed (WfCrowdPlayer *self, guint speed);

/* Seeking does nothing while the player is closed. INFINITY is the end, even before that is known. */
void wf_crowd_player_seek (WfCrowdPlayer *self, double seconds);
void wf_crowd_player_skip (WfCrowdPlayer *self, double played_s);

/* Seeks to when somebody walking alone begins that step of the directions. */
void wf_crowd_player_seek_step (WfCrowdPlayer *self, guint step);

/* Call wf_crowd_player_tick() for each frame while this is TRUE. A tick takes a few milliseconds at most. */
gboolean wf_crowd_player_wants_ticks (const WfCrowdPlayer *self);
void wf_crowd_player_tick (WfCrowdPlayer *self, double elapsed_s);
