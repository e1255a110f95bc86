#pragma once

#include "route/graph/wf-request.h"

/* What walking a link takes. `cost` steers the search; the other two are what people are told. */
typedef struct {
  double metres;
  double seconds;
  double cost;
} WfLinkCost;

/* Whether or not the link is open. */
WfLinkCost wf_link_get_cost (const WfVenue *venue, const WfLink *link, WfMeasure by);

/* The same for one who knows how long the link is drawn, which saves looking up its nodes. */
static inline WfLinkCost
wf_link_get_cost_over (const WfLink *link, double drawn_m, const WfSpeeds *speeds, WfMeasure by)
{
  const double metres = isnan (link->length_m) ? drawn_m : link->length_m;
  const double wait = link->kind == WF_KIND_LIFT ? speeds->lift_wait_s : 0;
  const double seconds =
      isnan (link->seconds) ? metres / speeds->metres_per_second[link->kind] + wait : link->seconds;

  return (WfLinkCost){ metres, seconds, (by == WF_BY_TIME ? seconds : metres) * link->factor };
}

/* The same links added up in another order differ in the last digits. Were that taken for a saving, a route
 * would go out along free links and back again. */
#define WF_COST_ROUNDING 1e-12

static inline gboolean
wf_cost_is_lower (double cost, double than)
{
  return cost < than * (1 - WF_COST_ROUNDING);
}
