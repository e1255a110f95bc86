#pragma once

/* Writes turn-by-turn directions for a route. A ride is a link that changes floor or is not a plain walk,
 * such as a lift or stairs. */

#include "route/directions/wf-phrases.h"
#include "route/directions/wf-units.h"
#include "route/search/wf-route.h"
#include "route/search/wf-stop.h"

/* Two flights with at most this walk between them are one instruction. */
#define WF_LANDING_M 6.0

/* Directions give no distance for a shorter walk. */
#define WF_LEAST_TOLD_M 1.5

/* Two turns with less than this between them are one step. */
#define WF_QUICK_TURN_M 5.0

/* Programs switch on the names of these, so none may be renamed or removed. */
typedef enum {
  WF_ACTION_DEPART,
  WF_ACTION_STRAIGHT,
  WF_ACTION_SLIGHT_LEFT,
  WF_ACTION_LEFT,
  WF_ACTION_SHARP_LEFT,
  WF_ACTION_SLIGHT_RIGHT,
  WF_ACTION_RIGHT,
  WF_ACTION_SHARP_RIGHT,
  WF_ACTION_TURN_BACK,
  WF_ACTION_LIFT,
  WF_ACTION_STAIRS,
  WF_ACTION_ESCALATOR,
  WF_ACTION_RAMP,
  WF_ACTION_TRAVELATOR,
  WF_ACTION_CROSS, /* On foot to another floor, as over a bridge between buildings. */
  WF_ACTION_ARRIVE,
} WfAction;

/* One instruction, and the walk that follows it up to the next. */
typedef struct {
  WfAction action;
  char *text;
  double metres, seconds;
  WfId floor;        /* Where it begins. */
  guint first, last; /* The waypoints of the route that it covers. */
} WfStep;

/* As in JSON: "slight-left". */
const char *wf_action_get_name (WfAction action);

WfAction wf_turn_get_action (WfTurn turn);

/* For a ride on a link of that kind. */
WfAction wf_kind_get_action (WfKind kind);

/* Whether flights of this kind with a short walk between them are one instruction. */
static inline gboolean
wf_climb_has_landings (WfKind kind, WfSlope slope)
{
  return kind != WF_KIND_LIFT && kind != WF_KIND_WALK && slope != WF_SLOPE_ACROSS;
}

/* An empty array of WfStep that frees their texts. */
GArray *wf_steps_new (void);

/* The WfSteps for one route. The first departs and the last arrives, and their metres add up to the route's.
 * A route that goes nowhere only arrives. */
GArray *wf_directions_new (const WfGraph *graph, const WfRoute *route, const WfStop *from, const WfStop *to,
                           WfUnits units);
