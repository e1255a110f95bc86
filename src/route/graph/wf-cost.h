#pragma once

/* The length, time and cost of a link, and how costs are compared. */

#include "route/graph/wf-request.h"

/* The search minimises `cost`. The other two are what people are told. */
typedef struct {
  double metres;
  double seconds;
  double cost;
} WfLinkCost;

/* It makes no difference whether the link is open. */
WfLinkCost wf_link_get_cost (const WfVenue *venue, const WfLink *link, WfMeasure by);

/* The same, given the link's length as drawn, which saves looking up its nodes. */
static inline WfLinkCost
wf_link_get_cost_over (const WfLink *link, double drawn_m, const WfSpeeds *speeds, WfMeasure by)
{
  const double metres = isnan (link->length_m) ? drawn_m : link->length_m;
  const double wait = link->kind == WF_KIND_LIFT ? speeds->lift_wait_s : 0;
  const double seconds =
      isnan (link->seconds) ? metres / speeds->metres_per_second[link->kind] + wait : link->seconds;

  return (WfLinkCost){ metres, seconds, (by == WF_BY_TIME ? seconds : metres) * link->factor };
}

/* Costs that differ by less than this share are equal. Sums of the same links in another order differ in the
 * last digits, and if that counted as a saving, a route could go out along free links and back again. */
#define WF_COST_ROUNDING 1e-12

static inline gboolean
wf_cost_is_lower (double cost, double than)
{
  return cost < than * (1 - WF_COST_ROUNDING);
}
