/* Decides which links, places and areas are public, from the privacy of their nodes. */

#include "privacy/wf-public-nodes.h"
#include "venue/model/wf-query.h"

static gboolean
is_closed (const WfPublicNodes *self, WfTexts tags)
{
  return wf_request_find_closing_tag (self->groups->request, self->groups->venue, tags) != NULL;
}

static gboolean
has_starts (const WfPublicNodes *self)
{
  return wf_venue_get_header (self->groups->venue)->visitor_starts != NULL;
}

gboolean
wf_public_nodes_shows_any (const WfPublicNodes *self, WfIds nodes)
{
  for (gsize i = 0; i < nodes.n; i++) {
    if (wf_public_nodes_get_privacy (self, nodes.ids[i]) == WF_NODE_PUBLIC)
      return TRUE;
  }
  return FALSE;
}

gboolean
wf_public_nodes_hides_node (const WfPublicNodes *self, WfId node)
{
  const WfNodePrivacy privacy = wf_public_nodes_get_privacy (self, node);

  return privacy == WF_NODE_HIDDEN || (privacy == WF_NODE_UNREACHED && has_starts (self));
}

gboolean
wf_public_nodes_hides_link (const WfPublicNodes *self, const WfLink *link)
{
  return is_closed (self, link->tags) || wf_public_nodes_hides_node (self, link->from) ||
         wf_public_nodes_hides_node (self, link->to);
}

static gboolean
shows_spot (const WfPublicNodes *self, WfId floor, WfPoint at)
{
  const WfVenue *venue = self->groups->venue;
  const WfArea *area = wf_query_area_at (self->expansion->drawn, floor, at, 0);
  const WfNode *node = wf_query_nearest (venue, WF_ITEM_NODE, floor, at, INFINITY, NULL, NULL);
  const WfLink *link = wf_query_nearest (venue, WF_ITEM_LINK, floor, at, INFINITY, NULL, NULL);

  if (area != NULL && is_closed (self, area->tags))
    return FALSE;
  if (node == NULL)
    return !has_starts (self);
  return !wf_public_nodes_hides_node (self, node->id) &&
         wf_public_nodes_get_privacy (self, node->id) != WF_NODE_PATH_ONLY &&
         (link == NULL || !wf_public_nodes_hides_link (self, link));
}

gboolean
wf_public_nodes_shows_place (const WfPublicNodes *self, const WfPlace *place)
{
  if (is_closed (self, place->tags))
    return FALSE;
  return place->access.n > 0 ? wf_public_nodes_shows_any (self, place->access)
                             : shows_spot (self, place->floor, place->at);
}

gboolean
wf_public_nodes_shows_area (const WfPublicNodes *self, const WfArea *area)
{
  if (is_closed (self, area->tags))
    return FALSE;
  for (gsize i = 0; i < area->access.n; i++) {
    if (!wf_public_nodes_hides_node (self, area->access.ids[i]))
      return TRUE;
  }
  return area->access.n == 0 && shows_spot (self, area->floor, area->outline.points[0]);
}
