#pragma once

/* One case of a property test: an awkward venue under a random request, ready to be searched. */

#include "route/search/wf-search.h"
#include "support/wf-test-awkward.h"

typedef struct {
  GRand *rand;
  WfVenue *venue;
  WfRequest request;
  WfGraph *graph;
  WfSearch *search;
} WfTestTrial;

WfTestTrial wf_test_trial_new (guint32 seed);
void wf_test_trial_clear (WfTestTrial *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfTestTrial, wf_test_trial_clear)
