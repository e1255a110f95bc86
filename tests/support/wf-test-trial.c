#include "support/wf-test-trial.h"

WfTestTrial
wf_test_trial_new (guint32 seed)
{
  WfTestTrial self = { g_rand_new_with_seed (seed) };

  if (g_test_verbose ())
    g_test_message ("Seed %u", seed);
  self.venue = wf_test_make_awkward_venue (self.rand);
  self.request = wf_test_make_request (self.rand);
  self.graph = wf_graph_new (self.venue, &self.request);
  self.search = wf_search_new (self.graph);
  return self;
}

void
wf_test_trial_clear (WfTestTrial *self)
{
  wf_search_free (self->search);
  wf_graph_unref (self->graph);
  wf_venue_unref (self->venue);
  g_rand_free (self->rand);
}
