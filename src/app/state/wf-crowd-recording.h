#pragma once

#include "app/state/wf-route-query.h"
#include "crowd/wf-crowd.h"

/* A crowd's whole run as keyframes. A worker makes them, and they can be read while it does. */
typedef struct WfRecording WfRecording;

typedef struct {
  WfCrowdResult result;
  GArray *holdups; /* Of WfHoldup, the worst last. */
} WfOutcome;

/* @plan has a route. */
WfRecording *wf_recording_new (WfPlan *plan, guint n_people, guint32 seed);
WfRecording *wf_recording_ref (WfRecording *self);
void wf_recording_unref (WfRecording *self);

/* On any thread, once. */
gboolean wf_recording_run (WfRecording *self, WfProgress *progress, GError **error);

/* How much of the run there is so far. */
double wf_recording_get_seconds (WfRecording *self);

/* The last keyframe from @earliest_s to @latest_s, or NULL. */
WfCrowd *wf_recording_dup_keyframe (WfRecording *self, double earliest_s, double latest_s);

/* Only after it has run. */
const WfOutcome *wf_recording_get_outcome (const WfRecording *self);
