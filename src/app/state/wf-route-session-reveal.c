#include "app/state/wf-route-session-private.h"
#include "app/state/wf-view.h"
#include "base/wf-array.h"

static WfBox
get_box (const WfRoute *route, WfId floor)
{
  WfBox box = WF_BOX_EMPTY;

  WF_ARRAY_FOREACH (const WfWaypoint, waypoint, route->waypoints) {
    if (waypoint->floor == floor)
      box = wf_box_include (box, waypoint->at);
  }
  return box;
}

void
wf_route_session_reveal_now (WfRouteSession *self)
{
  WfEditor *editor = self->editor;
  const WfRoute *route = wf_route_session_get_route (self);
  const WfReveal how = self->reveal;

  self->reveal = WF_REVEAL_NOT;
  if (how == WF_REVEAL_NOT || route == NULL || wf_document_is_editing (editor->document))
    return;

  const gboolean stays = how == WF_REVEAL_GENTLY && !wf_box_is_empty (get_box (route, editor->floor));
  const WfId floor = stays ? editor->floor : wf_route_get_waypoint (route, 0)->floor;

  if (wf_venue_get_floor (editor->venue, floor) == NULL)
    return;
  wf_view_reveal (editor, floor, get_box (route, floor));
  if (how == WF_REVEAL_CLOSELY)
    wf_view_enlarge (editor, get_box (route, floor));
}

void
wf_route_session_reveal (WfRouteSession *self, WfReveal how)
{
  self->reveal = how;
  if (!wf_job_is_busy (self->job))
    wf_route_session_reveal_now (self);
}
