#pragma once

#include "app/state/wf-route-session.h"

typedef enum {
  WF_JOURNEY_AT_ONCE,
  WF_JOURNEY_AFTER_A_PAUSE,
} WfJourneyPace;

extern const WfJobOps wf_journey_ordering_ops;
extern const WfJobOps wf_journey_survey_ops;
extern const WfJobOps wf_journey_landmark_ops;

/* Whether so many searches are over too soon to be worth a thread. */
gboolean wf_journey_is_small (const WfJourney *self, guint n_searches);

/* Sees to it that the outlook from the start is on its way, and after it the times for reach and the
 * landmarks. */
void wf_journey_look_ahead (WfJourney *self, WfJourneyPace pace);

/* Does what wf_journey_reveal() asked for. */
void wf_journey_reveal_now (WfJourney *self);
