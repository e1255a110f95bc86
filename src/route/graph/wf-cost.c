#include "route/graph/wf-cost.h"

#include "venue/model/wf-floor.h"

/* Metres travelled for each metre climbed. */
#define LIFT_RUN 1.0
#define STAIRS_RUN 2.0
#define RAMP_RUN 12.0

static double
measure_between_floors (const WfVenue *venue, WfKind kind, const WfNode *from, const WfNode *to)
{
  const WfFloor *from_floor = wf_venue_get_floor (venue, from->floor);
  const WfFloor *to_floor = wf_venue_get_floor (venue, to->floor);
  const double rise = fabs (wf_floor_get_elevation (to_floor) - wf_floor_get_elevation (from_floor));

  switch (kind) {
  case WF_KIND_LIFT:
    return rise * LIFT_RUN;
  case WF_KIND_STAIRS:
  case WF_KIND_ESCALATOR:
    return rise * STAIRS_RUN;
  case WF_KIND_RAMP:
    return rise * RAMP_RUN;
  case WF_KIND_WALK:
  case WF_KIND_TRAVELATOR:
    break;
  }
  return hypot (rise, wf_point_distance (wf_floor_to_metres (from_floor, from->at),
                                         wf_floor_to_metres (to_floor, to->at)));
}

static double
measure (const WfVenue *venue, const WfLink *link)
{
  const WfNode *from = wf_venue_get_node (venue, link->from);
  const WfNode *to = wf_venue_get_node (venue, link->to);

  if (from->floor != to->floor)
    return measure_between_floors (venue, link->kind, from, to);
  return wf_floor_measure (wf_venue_get_floor (venue, from->floor), from->at, to->at);
}

WfLinkCost
wf_link_get_cost (const WfVenue *venue, const WfLink *link, WfMeasure by)
{
  return wf_link_get_cost_over (link, measure (venue, link), &wf_venue_get_header (venue)->speeds, by);
}
