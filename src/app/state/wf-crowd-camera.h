#pragma once

#include "app/state/wf-crowd-player.h"

/* Keeps the first walker of an open walk in view, and after that the queue, until the user looks elsewhere.
 */

void wf_walk_set_follows (WfWalk *self, gboolean follows);

/* For the walk itself: after its crowd has moved, and after any change to the editor. */
void wf_walk_view_steer (WfWalk *self);
void wf_walk_view_notice (WfWalk *self, WfChanged what);
