#pragma once

#include "app/state/wf-route-session.h"

typedef enum {
  WF_ROUTE_SESSION_AT_ONCE,
  WF_ROUTE_SESSION_AFTER_A_PAUSE,
} WfRouteSessionPace;

extern const WfJobOps wf_route_session_stop_order_ops;
extern const WfJobOps wf_route_session_path_tree_ops;
extern const WfJobOps wf_route_session_landmark_ops;

/* Whether so many searches are over too soon to be worth a thread. */
gboolean wf_route_session_is_small (const WfRouteSession *self, guint n_searches);

/* Sees to it that the path tree from the start is on its way, and after it the times for reach and the
 * landmarks. */
void wf_route_session_precompute (WfRouteSession *self, WfRouteSessionPace pace);

/* Does what wf_route_session_reveal() asked for. */
void wf_route_session_reveal_now (WfRouteSession *self);
