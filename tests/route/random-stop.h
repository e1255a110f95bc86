#pragma once

#include "route/wf-stop.h"
#include "support/wf-test-awkward.h"

/* A stop of any type in an awkward venue. */
static inline WfStop
make_random_stop (GRand *rand, const WfVenue *venue)
{
  if (wf_test_one_in (rand, 5))
    return (WfStop){ WF_STOP_CATEGORY, .category = "toilet" };
  if (wf_test_one_in (rand, 3))
    return (WfStop){ WF_STOP_NODE, wf_test_pick (rand, venue, WF_ITEM_NODE) };
  if (!wf_test_one_in (rand, 3))
    return (WfStop){ WF_STOP_PLACE, wf_test_pick (rand, venue, WF_ITEM_PLACE) };

  WfStop spot = { WF_STOP_SPOT, wf_test_pick (rand, venue, WF_ITEM_FLOOR) };

  spot.at.x = g_rand_double_range (rand, -50, 150);
  spot.at.y = g_rand_double_range (rand, -50, 150);
  return spot;
}
