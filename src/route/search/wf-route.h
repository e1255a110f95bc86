#pragma once

#include "route/graph/wf-graph.h"

typedef struct {
  WfId node; /* WF_NO_ID partway along a link. */
  WfId floor;
  WfPoint at;
  WfId link;              /* The one that leads here; WF_NO_ID for the first waypoint. */
  double metres, seconds; /* Since the start. */
} WfWaypoint;

typedef struct {
  double cost, metres, seconds;
  gboolean calibrated; /* Whether every floor on the way has a scale. */
  GArray *waypoints;   /* Of WfWaypoint; never empty. */
  guint start, end;    /* Which of the search's starts and ends it joins. */
} WfRoute;

void wf_route_free (WfRoute *self);

static inline const WfWaypoint *
wf_route_get_waypoint (const WfRoute *self, guint index)
{
  return &g_array_index (self->waypoints, WfWaypoint, index);
}

static inline gboolean
wf_waypoints_coincide (const WfWaypoint *a, const WfWaypoint *b)
{
  return a->node == b->node && a->floor == b->floor && wf_point_equal (a->at, b->at);
}

/* A route is built from its first waypoint by adding what it walks, and then finished. */
WfRoute *wf_route_new (WfId node, WfId floor, WfPoint at);
void wf_route_add_span (WfRoute *self, const WfGraph *graph, WfSpan span);

/* Walks @share of the link at @position, to @node or else to the point @at. */
void wf_route_add_part (WfRoute *self, const WfPosition *position, double share, WfId node, WfPoint at);

/* Makes one ride of several by the same lift where that costs no more, and fills in the totals. */
void wf_route_finish (WfRoute *self, const WfGraph *graph, double cost);

/* The routes end to end. Where one starts away from the last one's end, as through a place with two
 * entrances, its first waypoint is kept and has no link. */
WfRoute *wf_route_join (const WfRoute *const *routes, guint n_routes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfRoute, wf_route_free)
