#pragma once

#include "route/graph/wf-graph.h"

/* What a walker is told between one link and the next. It depends only on the network round them, never on
 * the rest of a route, so the turns of a graph can be listed in advance.
 *
 * A ray is a span of one link, seen from the node where it begins. */

typedef enum {
  WF_TURN_NONE,     /* The way on is plain. */
  WF_TURN_STRAIGHT, /* Straight on, where that is worth saying. */
  WF_TURN_FORK,     /* One of two ways that both lead roughly ahead. */
  WF_TURN_SLIGHT,
  WF_TURN_SQUARE,
  WF_TURN_SHARP,
  WF_TURN_BACK,
  WF_TURN_CORNER, /* A sharp bend with no other way to go. */
} WfTurnShape;

typedef enum {
  WF_SIDE_NONE,
  WF_SIDE_LEFT,
  WF_SIDE_RIGHT,
} WfSide;

#define WF_N_SIDES (WF_SIDE_RIGHT + 1)

typedef struct {
  WfTurnShape shape;
  WfSide side;
  const char *link_name; /* The name of the link that is taken, where it is news; the venue's own text. */
} WfTurn;

WfSpan wf_ray_new (const WfGraph *graph, WfId node, WfId link);

/* Whether it comes to a door, a lift or the like within a few metres, with no way on across the floor. */
gboolean wf_ray_is_spur (const WfGraph *graph, WfSpan ray);

/* Whether its link joins two junctions, or two bends in an area, so close that a walker takes them for one.
 */
gboolean wf_ray_is_jog (const WfGraph *graph, WfSpan ray);

/* The side on which @at lies for someone who has come in by @ray, unless it is ahead, behind or too close. */
WfSide wf_ray_get_side (const WfGraph *graph, WfSpan ray, WfPoint at);

/* For coming in by @back and leaving by @out. Both stay on one floor, and they begin at the same node or at
 * the two ends of a jog. */
WfTurn wf_turn_judge (const WfGraph *graph, WfSpan back, WfSpan out);

/* A plain "left", "right" or "straight on". */
static inline WfTurn
wf_turn_to_side (WfSide side, const char *link_name)
{
  return (WfTurn){ side != WF_SIDE_NONE ? WF_TURN_SQUARE : WF_TURN_STRAIGHT, side, link_name };
}

/* Whether "left", "right" or nothing at all is enough to tell it. */
gboolean wf_turn_is_simple (WfTurn turn);

/* What is left to tell of a turn onto a ride, which has a sentence of its own. */
WfTurn wf_turn_before_boarding (WfTurn turn);

/* The way to turn on coming out of a door at @node, into a ray from which the door lies on @side. */
WfSide wf_side_on_leaving (const WfGraph *graph, WfId node, WfSide side);
