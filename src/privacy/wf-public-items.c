#include "privacy/wf-public-nodes.h"
#include "venue/model/wf-query.h"

/* What the exposure of the nodes means for links, places and areas. */

static gboolean
is_closed (const WfExposure *self, WfTexts tags)
{
  return wf_request_find_closing_tag (self->groups->request, self->groups->venue, tags) != NULL;
}

static gboolean
has_starts (const WfExposure *self)
{
  return wf_venue_get_header (self->groups->venue)->visitor_starts != NULL;
}

gboolean
wf_exposure_shows_any (const WfExposure *self, WfIds nodes)
{
  for (gsize i = 0; i < nodes.n; i++) {
    if (wf_exposure_of_node (self, nodes.ids[i]) == WF_NODE_PUBLIC)
      return TRUE;
  }
  return FALSE;
}

gboolean
wf_exposure_hides_node (const WfExposure *self, WfId node)
{
  const WfNodeExposure exposure = wf_exposure_of_node (self, node);

  return exposure == WF_NODE_HIDDEN || (exposure == WF_NODE_UNREACHED && has_starts (self));
}

gboolean
wf_exposure_hides_link (const WfExposure *self, const WfLink *link)
{
  return is_closed (self, link->tags) || wf_exposure_hides_node (self, link->from) ||
         wf_exposure_hides_node (self, link->to);
}

static gboolean
shows_spot (const WfExposure *self, WfId floor, WfPoint at)
{
  const WfVenue *venue = self->groups->venue;
  const WfArea *area = wf_query_area_at (self->paving->drawn, floor, at, 0);
  const WfNode *node = wf_query_nearest (venue, WF_ITEM_NODE, floor, at, INFINITY, NULL, NULL);
  const WfLink *link = wf_query_nearest (venue, WF_ITEM_LINK, floor, at, INFINITY, NULL, NULL);

  if (area != NULL && is_closed (self, area->tags))
    return FALSE;
  if (node == NULL)
    return !has_starts (self);
  return !wf_exposure_hides_node (self, node->id) &&
         wf_exposure_of_node (self, node->id) != WF_NODE_PATH_ONLY &&
         (link == NULL || !wf_exposure_hides_link (self, link));
}

gboolean
wf_exposure_shows_place (const WfExposure *self, const WfPlace *place)
{
  if (is_closed (self, place->tags))
    return FALSE;
  return place->access.n > 0 ? wf_exposure_shows_any (self, place->access)
                             : shows_spot (self, place->floor, place->at);
}

gboolean
wf_exposure_shows_area (const WfExposure *self, const WfArea *area)
{
  if (is_closed (self, area->tags))
    return FALSE;
  for (gsize i = 0; i < area->access.n; i++) {
    if (!wf_exposure_hides_node (self, area->access.ids[i]))
      return TRUE;
  }
  return area->access.n == 0 && shows_spot (self, area->floor, area->outline.points[0]);
}
