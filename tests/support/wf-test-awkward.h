#pragma once

/* Random venues, requests and stops for property tests. The same seed always gives the same. */

#include "route/search/wf-stop.h"
#include "route/search/wf-terminals.h"

/* A small venue of up to three floors, with rings, loops, twin links, opposed one-ways, free and cheap links,
 * lifts, tags, scattered ids, gaps among its slots, places and areas. It has at least one node. */
WfVenue *wf_test_make_awkward_venue (GRand *rand);

/* Its lists are static. */
WfRequest wf_test_make_request (GRand *rand);

/* One to seven WfTerminal, at nodes and partway along links. */
GArray *wf_test_make_terminals (GRand *rand, const WfVenue *venue);

/* Of any type. */
WfStop wf_test_make_stop (GRand *rand, const WfVenue *venue);

/* Any item of the type, or WF_NO_ID if there is none. */
WfId wf_test_pick (GRand *rand, const WfVenue *venue, WfItemType type);

static inline gboolean
wf_test_one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}
