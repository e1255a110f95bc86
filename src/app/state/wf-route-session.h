#pragma once

#include "app/editor/wf-editor.h"
#include "app/state/wf-route-query.h"

typedef enum {
  WF_ROUTE_SESSION_SETTLED,
  WF_ROUTE_SESSION_WAITING, /* For an answer that is slow to come; there is no plan meanwhile. */
  WF_ROUTE_SESSION_CANCELLED,
} WfRouteSessionState;

typedef enum {
  WF_REVEAL_NOT,
  WF_REVEAL_GENTLY,  /* On this floor if the route has some of it, moving as little as can be. */
  WF_REVEAL_CLOSELY, /* From its start, zooming in on one that is small. */
} WfReveal;

/* The route that an editor shows: its stops and request, kept answered as the venue changes. */
struct WfRouteSession {
  WfEditor *editor;
  GArray *stops;  /* Of WfStop; at least two. One whose item is deleted counts as empty, until an undo. */
  WfStop preview; /* Stands in for the first empty stop. */
  WfRequest *request;
  WfRouteQuery *query; /* The latest answer, or NULL. */
  WfRouteSessionState state;
  WfReveal reveal;       /* For the answer that is on its way. */
  double reach_s;        /* Above 0, what is within this time of the start is shown instead of a route. */
  guint shown_step;      /* Of the directions, or G_MAXUINT. */
  WfPathTree *path_tree; /* From the start, once it is known; or NULL. */

  WfRouter *router;
  WfJob *job;
  WfJob *stop_order_job;
  WfJob *path_tree_job;
  WfJob *landmarks_job;
  guint precompute_timer;
  guint stale_timer;
};

WfRouteSession *wf_route_session_new (WfEditor *editor);
void wf_route_session_free (WfRouteSession *self);

/* The question as it stands, yet to be run. */
WfRouteQuery *wf_route_session_make_query (const WfRouteSession *self);

/* Asks again, after a change to the venue or to what is wanted of the plan. */
void wf_route_session_update (WfRouteSession *self);

/* WF_STOP_NONE if it is empty. */
WfStop wf_route_session_get_stop (const WfRouteSession *self, guint index);

/* The number of stops if none is empty. */
guint wf_route_session_find_empty_stop (const WfRouteSession *self);
gboolean wf_route_session_is_blank (const WfRouteSession *self);

/* NULL while there is nothing to route between. */
const WfTrip *wf_route_session_get_trip (const WfRouteSession *self);

/* NULL also when there is no route. */
const WfRoute *wf_route_session_get_route (const WfRouteSession *self);

/* Of WfPin. */
GArray *wf_route_session_list_pins (const WfRouteSession *self);

/* An index one past the last adds a stop. */
void wf_route_session_set_stop (WfRouteSession *self, guint index, WfStop stop);
/* With only two stops, empties it. */
void wf_route_session_remove_stop (WfRouteSession *self, guint index);
void wf_route_session_set_preview (WfRouteSession *self, WfStop stop);
void wf_route_session_reverse (WfRouteSession *self);
void wf_route_session_clear (WfRouteSession *self);
void wf_route_session_set_request (WfRouteSession *self, const WfRequest *request);
void wf_route_session_avoid_tag (WfRouteSession *self, const char *tag, gboolean avoid);
void wf_route_session_set_reach (WfRouteSession *self, double seconds);

/* At least two. */
void wf_route_session_set_stops (WfRouteSession *self, const GArray *stops);

/* wf-route session-order.c: puts the stops in their best order, in the background. */
gboolean wf_route_session_can_order_stops (const WfRouteSession *self);
void wf_route_session_order_stops (WfRouteSession *self);

/* wf-route session-path tree.c: gives the route from the start to @end, or NULL if there is none. FALSE while
 * that is not known; WF_CHANGED_TIMES says when to ask again. */
gboolean wf_route_session_look_up (const WfRouteSession *self, const WfStop *end, WfRoute **route);

/* wf-route session-reveal.c: brings the route into view, now or as soon as it is known. */
void wf_route_session_reveal (WfRouteSession *self, WfReveal how);
