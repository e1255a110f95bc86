#include "trace/conflate/wf-conflate-match.h"

#include "venue/model/wf-query.h"

#define MAX_NEARBY 64
#define NEARBY_TOLERANCES 2
#define ALONGSIDE_COSINE 0.85

typedef struct {
  const WfVenue *venue;
  WfPoint point, heading;
  double tolerance;
  const WfMatchOptions *joining;
} Probe;

static gboolean
is_behind_wall (const WfMatchOptions *joining, WfPoint point, WfPoint at)
{
  return joining->are_parted != NULL && joining->are_parted (point, at, joining->data);
}

static WfMatch
match_link (const WfVenue *venue, const WfLink *link, WfPoint point)
{
  const WfPoint at = wf_link_project (venue, link, point, NULL);

  return (WfMatch){ { WF_ITEM_LINK, link->id }, at, wf_point_distance (at, point) };
}

static WfMatch
match_node (const WfNode *node, WfPoint point)
{
  return (WfMatch){ { WF_ITEM_NODE, node->id }, node->at, wf_point_distance (node->at, point) };
}

static gboolean
can_be_met_cb (const void *item, gpointer data)
{
  const WfLink *link = item;
  const Probe *probe = data;

  if (is_behind_wall (probe->joining, probe->point, wf_link_project (probe->venue, link, probe->point, NULL)))
    return FALSE;
  if (wf_link_takes_junctions (link))
    return TRUE;

  const WfPoint a = wf_venue_get_node (probe->venue, link->from)->at;
  const WfPoint b = wf_venue_get_node (probe->venue, link->to)->at;

  return MIN (wf_point_distance (a, probe->point), wf_point_distance (b, probe->point)) <= probe->tolerance ||
         fabs (wf_point_dot (wf_point_subtract (b, a), probe->heading)) >
             ALONGSIDE_COSINE * wf_point_distance (a, b);
}

static gboolean
is_on_floor (const WfVenue *venue, const WfLink *link, WfId floor)
{
  return wf_item_get_floor (venue, WF_ITEM_LINK, link) == floor;
}

/* Accepts a node with no link on its own floor, such as a lift's landing. */
static gboolean
stands_alone_cb (const void *item, gpointer data)
{
  const WfNode *node = item;
  const Probe *probe = data;

  WF_FOREACH_LINK_AT (link, probe->venue, node->id) {
    if (is_on_floor (probe->venue, link, node->floor))
      return FALSE;
  }
  return !is_behind_wall (probe->joining, probe->point, node->at);
}

WfMatch
wf_match_nearest (const WfVenue *venue, WfId floor, WfPoint point, WfPoint heading, double tolerance,
                  const WfMatchOptions *joining)
{
  Probe probe = { venue, point, heading, tolerance, joining };
  const WfLink *link = wf_query_nearest (venue, WF_ITEM_LINK, floor, point, tolerance, can_be_met_cb, &probe);
  const WfMatch match = link != NULL ? match_link (venue, link, point) : WF_NO_MATCH;
  const WfNode *node = wf_query_nearest (venue, WF_ITEM_NODE, floor, point, MIN (tolerance, match.distance),
                                         stands_alone_cb, &probe);

  return node != NULL ? match_node (node, point) : match;
}

WfMatch
wf_match_onward (const WfVenue *venue, WfId floor, WfRef from, WfPoint point, double tolerance,
                 const WfMatchOptions *joining)
{
  if (from.type == WF_ITEM_NODE) {
    const WfMatch match = match_node (wf_venue_get_node (venue, from.id), point);

    return match.distance <= tolerance ? match : WF_NO_MATCH;
  }

  WfId nearby[MAX_NEARBY] = { from.id };
  gsize n = 1;
  WfMatch best = WF_NO_MATCH;

  for (gsize i = 0; i < n; i++) {
    const WfLink *link = wf_venue_get_link (venue, nearby[i]);
    const WfMatch match = match_link (venue, link, point);
    const WfId ends[] = { link->from, link->to };

    if (match.distance <= tolerance && match.distance < best.distance &&
        !is_behind_wall (joining, point, match.at))
      best = match;
    for (guint end = 0; end < G_N_ELEMENTS (ends); end++) {
      if (wf_point_distance (wf_venue_get_node (venue, ends[end])->at, point) > NEARBY_TOLERANCES * tolerance)
        continue;
      WF_FOREACH_LINK_AT (next, venue, ends[end]) {
        if (n < MAX_NEARBY && is_on_floor (venue, next, floor) &&
            !wf_ids_contain ((WfIds){ nearby, n }, next->id))
          nearby[n++] = next->id;
      }
    }
  }
  return best;
}
