#include "app/tools/wf-follow-connector.h"

#include "venue/edit/wf-connector.h"

/* The node on another floor that the route goes to from @node, or else comes from. */
static const WfNode *
follow_route (const WfEditor *editor, WfId node)
{
  const WfRoute *route = wf_route_session_get_route (wf_editor_get_route_session (editor));
  WfId found = WF_NO_ID;

  for (guint i = 1; route != NULL && i < route->waypoints->len; i++) {
    const WfWaypoint *to = wf_route_get_waypoint (route, i);

    if (to->floor != to[-1].floor && (to->node == node || to[-1].node == node))
      found = to->node == node ? to[-1].node : to->node;
  }
  return wf_venue_get_node (wf_editor_get_venue (editor), found);
}

static const WfNode *
find_next_landing (const WfVenue *venue, WfId node)
{
  g_autoptr (WfItemSet) connector =
      wf_connector_list (venue, node, wf_connector_find_link (venue, node)->kind);
  g_autoptr (GArray) landings = wf_connector_list_landings (venue, connector);
  guint own = 0;

  while (g_array_index (landings, WfId, own) != node)
    own++;
  return wf_venue_get_node (venue, g_array_index (landings, WfId, (own + 1) % landings->len));
}

void
wf_follow_connector (WfEditor *editor, WfId node)
{
  const WfNode *other = follow_route (editor, node);

  if (other == NULL)
    other = find_next_landing (wf_editor_get_venue (editor), node);

  const WfNode landing = *other;

  wf_view_reveal (wf_editor_get_view (editor), landing.floor, wf_box_around (landing.at, 0));
  wf_editor_select (editor, (WfRef){ WF_ITEM_NODE, landing.id });
}
