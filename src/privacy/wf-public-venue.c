#include "privacy/wf-public-venue.h"

#include "base/wf-array.h"
#include "privacy/wf-public-nodes.h"
#include "venue/model/wf-query.h"
#include "venue/model/wf-visitor-starts.h"

typedef struct {
  const WfPublicNodes *public_nodes;
  const WfTrip *trip; /* Nullable. */
  WfVenue *venue;
} Extraction;

static gboolean
is_stop (const WfTrip *trip, WfStopType type, WfId id)
{
  for (guint i = 0; trip != NULL && i < trip->legs->len; i++) {
    const WfLeg *leg = &g_array_index (trip->legs, WfLeg, i);

    if ((leg->from.type == type && leg->from.id == id) || (leg->to.type == type && leg->to.id == id))
      return TRUE;
  }
  return FALSE;
}

static gboolean
keeps_node (const Extraction *self, WfId node)
{
  return !wf_public_nodes_hides_node (self->public_nodes, node) || is_stop (self->trip, WF_STOP_NODE, node);
}

static GArray *
list_kept_nodes (const Extraction *self, WfIds nodes)
{
  GArray *kept = WF_ARRAY_NEW (WfId);

  for (gsize i = 0; i < nodes.n; i++) {
    if (keeps_node (self, nodes.ids[i]))
      g_array_append_val (kept, nodes.ids[i]);
  }
  return kept;
}

static void
filter_places (const Extraction *self)
{
  WF_FOREACH (WfPlace, place, self->public_nodes->expansion->drawn, WF_ITEM_PLACE) {
    g_autoptr (GArray) access = list_kept_nodes (self, place->access);
    WfPlace kept = *place;

    kept.access = (WfIds){ WF_ARRAY_DATA (WfId, access), access->len };
    if (!wf_public_nodes_shows_place (self->public_nodes, place) &&
        !is_stop (self->trip, WF_STOP_PLACE, place->id))
      wf_venue_remove (self->venue, WF_ITEM_PLACE, place->id);
    else if (access->len < place->access.n)
      wf_venue_put (self->venue, WF_ITEM_PLACE, &kept);
  }
}

static void
filter_areas (const Extraction *self)
{
  WF_FOREACH (WfArea, area, self->public_nodes->expansion->drawn, WF_ITEM_AREA) {
    g_autoptr (GArray) access = list_kept_nodes (self, area->access);
    WfArea kept = *area;

    kept.access = (WfIds){ WF_ARRAY_DATA (WfId, access), access->len };
    if (!wf_public_nodes_shows_area (self->public_nodes, area))
      wf_venue_remove (self->venue, WF_ITEM_AREA, area->id);
    else if (access->len < area->access.n)
      wf_venue_put (self->venue, WF_ITEM_AREA, &kept);
  }
}

static WfVenue *
extract (const WfPublicNodes *public_nodes, const WfTrip *trip)
{
  const WfVenue *whole = public_nodes->expansion->drawn;
  const Extraction self = { public_nodes, trip, wf_venue_snapshot (whole) };

  filter_areas (&self);
  filter_places (&self);
  WF_FOREACH (WfLink, link, whole, WF_ITEM_LINK) {
    if (wf_public_nodes_hides_link (public_nodes, link))
      wf_venue_remove (self.venue, WF_ITEM_LINK, link->id);
  }
  WF_FOREACH (WfNode, node, whole, WF_ITEM_NODE) {
    if (!keeps_node (&self, node->id))
      wf_venue_remove (self.venue, WF_ITEM_NODE, node->id);
  }
  return self.venue;
}

/* A floor that was empty all along hides nothing, and a venue keeps at least one. */
static void
remove_emptied_floors (WfVenue *venue, const WfVenue *whole)
{
  WF_FOREACH (WfFloor, floor, whole, WF_ITEM_FLOOR) {
    if (wf_venue_count (venue, WF_ITEM_FLOOR) > 1 && wf_box_is_empty (wf_query_bounds (venue, floor->id)) &&
        !wf_box_is_empty (wf_query_bounds (whole, floor->id)))
      wf_venue_remove (venue, WF_ITEM_FLOOR, floor->id);
  }
}

WfVenue *
wf_public_extract (const WfVenue *venue, const WfRequest *request, GError **error)
{
  const WfRequest tags = { .avoid = request->avoid, .allow = request->allow };
  g_autoptr (WfAreaExpansion) expansion = wf_area_expansion_new (venue, NULL);
  g_autoptr (WfPublicNodes) public_nodes = wf_public_nodes_new (expansion, &tags);

  if (!wf_public_nodes_check (public_nodes, error))
    return NULL;

  WfVenue *public = extract (public_nodes, NULL);
  g_autoptr (GPtrArray) starts = wf_venue_list_starts (public);
  WfHeader header = *wf_venue_get_header (public);

  /* These may name private places. */
  header.visitor_starts = (WfTexts) starts->pdata;
  header.intended = NULL;
  wf_venue_put (public, WF_ITEM_HEADER, &header);
  remove_emptied_floors (public, venue);
  return public;
}

/* The ends of the links that the trip walks. */
static GArray *
list_trip_nodes (const WfTrip *trip, const WfVenue *expanded)
{
  GArray *nodes = WF_ARRAY_NEW (WfId);

  for (guint i = 0; trip != NULL && trip->route != NULL && i < trip->route->waypoints->len; i++) {
    const WfLink *link = wf_venue_get_link (expanded, wf_route_get_waypoint (trip->route, i)->link);

    if (link != NULL)
      g_array_append_vals (nodes, (const WfId[]){ link->from, link->to }, 2);
  }
  return nodes;
}

WfVenue *
wf_public_extract_for_map (const WfVenue *venue, const WfRequest *request, const WfTrip *trip, GError **doubt)
{
  const WfHeader *header = wf_venue_get_header (venue);

  if (header->avoid == NULL && header->visitor_starts == NULL)
    return wf_venue_snapshot (venue);

  const WfRequest tags = { .allow = request->allow, .allow_every_tag = request->allow_every_tag };
  g_autoptr (WfAreaExpansion) expansion = wf_area_expansion_new (venue, NULL);
  g_autoptr (WfPublicNodes) public_nodes = wf_public_nodes_new (expansion, &tags);
  g_autoptr (GArray) nodes = list_trip_nodes (trip, expansion->expanded);

  if (nodes->len == 0)
    wf_public_nodes_check (public_nodes, doubt);
  wf_public_nodes_resolve_doubt (public_nodes, (WfIds){ WF_ARRAY_DATA (WfId, nodes), nodes->len });
  return extract (public_nodes, trip);
}
