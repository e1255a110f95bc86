#pragma once

/* A crowd's whole run, simulated on a worker and kept as keyframes, so that the player can seek. The
 * keyframes can be read while more are being made. */

#include "app/state/wf-route-query.h"
#include "crowd/wf-crowd.h"

typedef struct WfCrowdRecording WfCrowdRecording;

typedef struct {
  WfCrowdResult result;
  GArray *holdups; /* Of WfHoldup, the worst last. */
} WfCrowdOutcome;

/* @query must have a route. */
WfCrowdRecording *wf_crowd_recording_new (WfRouteQuery *query, guint n_people, guint32 seed);
WfCrowdRecording *wf_crowd_recording_ref (WfCrowdRecording *self);
void wf_crowd_recording_unref (WfCrowdRecording *self);

/* On any thread, once. */
gboolean wf_crowd_recording_run (WfCrowdRecording *self, WfProgress *progress, GError **error);

/* How many seconds of the run are recorded so far. */
double wf_crowd_recording_get_seconds (WfCrowdRecording *self);

/* The last keyframe from @earliest_s to @latest_s, or NULL. */
WfCrowd *wf_crowd_recording_dup_keyframe (WfCrowdRecording *self, double earliest_s, double latest_s);

/* Only after it has run. */
const WfCrowdOutcome *wf_crowd_recording_get_outcome (const WfCrowdRecording *self);
