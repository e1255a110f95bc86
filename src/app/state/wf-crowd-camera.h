#pragma once

#include "app/state/wf-crowd-player.h"

/* Keeps the first walker of an open walk in view, and after that the queue, until the user looks elsewhere.
 */

void wf_crowd_player_set_follows (WfCrowdPlayer *self, gboolean follows);

/* For the walk itself: after its crowd has moved, and after any change to the editor. */
void wf_crowd_player_view_steer (WfCrowdPlayer *self);
void wf_crowd_player_view_notice (WfCrowdPlayer *self, WfChanged what);
