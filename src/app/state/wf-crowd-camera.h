#pragma once

/* Moves the view to keep the crowd in sight, and notices when the user moves it elsewhere. */

#include "app/state/wf-playback.h"
#include "app/state/wf-view.h"

/* Set the first two, and zero the rest. */
typedef struct {
  WfView *view;
  WfViewport seen_viewport;
  WfId walker_floor;
  gboolean is_steering;
} WfCrowdCamera;

/* Call it after the crowd has moved. */
void wf_crowd_camera_steer (WfCrowdCamera *self, const WfPlayback *playback);

/* Whether the change to the view that is being announced is the camera's own. */
gboolean wf_crowd_camera_is_steering (const WfCrowdCamera *self);

/* Call it after each change to the viewport. TRUE if the user has panned, or zoomed so that the crowd is out
 * of sight. */
gboolean wf_crowd_camera_notice_viewport (WfCrowdCamera *self, const WfPlayback *playback);
