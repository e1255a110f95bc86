#include "venue/edit/wf-connector.h"

#include "base/wf-array.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-named-landing.h"
#include "venue/model/wf-category-guess.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

/* A path that is farther off is not where the lift opens, and a link to it would be a false one. */
#define MAX_LINK_TO_PATH_M 30.0

const WfLink *
wf_connector_find_link (const WfVenue *venue, WfId node)
{
  WF_FOREACH_LINK_AT (link, venue, node) {
    if (wf_link_changes_floor (venue, link))
      return link;
  }
  return NULL;
}

WfItemSet *
wf_connector_list (const WfVenue *venue, WfId node, WfKind kind)
{
  WfItemSet *connector = wf_item_set_new ();
  g_autoptr (GArray) found = g_array_append_val (WF_ARRAY_NEW (WfId), node);

  wf_item_set_add (connector, WF_ITEM_NODE, node);
  for (guint i = 0; i < found->len; i++) {
    const WfId landing = g_array_index (found, WfId, i);

    WF_FOREACH_LINK_AT (link, venue, landing) {
      const WfId other = wf_link_get_other_end (link, landing);

      if (link->kind != kind || !wf_link_changes_floor (venue, link))
        continue;
      if (!wf_item_set_has (connector, WF_ITEM_NODE, other))
        g_array_append_val (found, other);
      wf_item_set_add (connector, WF_ITEM_NODE, other);
      wf_item_set_add (connector, WF_ITEM_LINK, link->id);
    }
  }
  return connector;
}

static int
compare_heights (gconstpointer a, gconstpointer b, gpointer venue)
{
  const double rise = wf_floor_get_elevation (wf_venue_get_floor_of (venue, *(const WfId *) a)) -
                      wf_floor_get_elevation (wf_venue_get_floor_of (venue, *(const WfId *) b));

  return (rise > 0) - (rise < 0);
}

GArray *
wf_connector_list_landings (const WfVenue *venue, const WfItemSet *connector)
{
  GArray *nodes = wf_item_set_list (connector, WF_ITEM_NODE);

  g_array_sort_with_data (nodes, compare_heights, (gpointer) venue);
  return nodes;
}

static gboolean
is_on_a_path (const WfVenue *venue, WfId node)
{
  WF_FOREACH_LINK_AT (link, venue, node) {
    if (!wf_link_changes_floor (venue, link))
      return TRUE;
  }
  return FALSE;
}

static void
link_to_path (WfVenue *venue, WfId node, double reach)
{
  const WfNode own = *wf_venue_get_node (venue, node);
  const WfLink *path =
      wf_query_nearest (venue, WF_ITEM_LINK, own.floor, own.at,
                        MAX_LINK_TO_PATH_M / wf_floor_guess_scale (venue, own.floor), NULL, NULL);

  if (path == NULL || is_on_a_path (venue, node))
    return;

  const WfPoint nearest = wf_link_project (venue, path, own.at, NULL);
  const gboolean at_start = wf_point_distance (nearest, wf_venue_get_node (venue, path->from)->at) <= reach;
  const gboolean at_end = wf_point_distance (nearest, wf_venue_get_node (venue, path->to)->at) <= reach;

  wf_edit_link (venue, node,
                at_start ? path->from
                : at_end ? path->to
                         : wf_edit_split_link (venue, path->id, nearest));
}

const WfPlace *
wf_connector_match_landing (const WfVenue *venue, WfId node, WfKind kind, WfId floor)
{
  const WfPlace *named = wf_named_landing_at (venue, node);

  return named != NULL && named->floor != floor &&
                 wf_connector_kind_guess (wf_place_get_label (named)) == kind
             ? wf_named_landing_match (venue, named, floor)
             : NULL;
}

static WfId
make_landing (WfVenue *venue, WfId node, WfId floor, const WfConnectorSpec *spec)
{
  const WfFloor *from = wf_venue_get_floor_of (venue, node);
  const WfFloor *to = wf_venue_get_floor (venue, floor);
  const WfPoint at = wf_floor_carry (from, to, wf_venue_get_node (venue, node)->at);
  const double reach = spec->reach * wf_floor_get_unit_ratio (from, to);
  const WfPlace *match = wf_connector_match_landing (venue, node, spec->kind, floor);
  const WfNode *near = wf_query_nearest (venue, WF_ITEM_NODE, floor, at, reach, NULL, NULL);
  const WfLink *under = wf_query_nearest (venue, WF_ITEM_LINK, floor, at, reach, NULL, NULL);

  if (match != NULL)
    return wf_named_landing_get_node (venue, match)->id;
  if (near != NULL)
    return near->id;
  if (under != NULL)
    return wf_edit_split_link (venue, under->id, at);

  const WfId made = wf_edit_add_node (venue, floor, at);

  if (spec->links_to_paths)
    link_to_path (venue, made, reach);
  return made;
}

static GArray *
choose_landings (WfVenue *venue, WfId node, const WfItemSet *old, const WfConnectorSpec *spec)
{
  g_autoptr (GArray) old_nodes = wf_item_set_list (old, WF_ITEM_NODE);
  g_autoptr (WfItemSet) chosen = wf_item_set_new ();

  for (gsize i = 0; i < spec->floors.n; i++) {
    const WfId floor = spec->floors.ids[i];
    WfId landing = wf_venue_get_floor_of (venue, node)->id == floor ? node : WF_NO_ID;

    WF_ARRAY_FOREACH (WfId, id, old_nodes) {
      if (landing == WF_NO_ID && wf_venue_get_floor_of (venue, *id)->id == floor)
        landing = *id;
    }
    wf_item_set_add (chosen, WF_ITEM_NODE,
                     landing != WF_NO_ID ? landing : make_landing (venue, node, floor, spec));
  }
  return wf_connector_list_landings (venue, chosen);
}

/* Links two landings. An existing link keeps its fields and is removed from @unused; a new one copies @model.
 */
static void
join (WfVenue *venue, WfId lower, WfId upper, const WfLink *model, const WfConnectorSpec *spec,
      WfItemSet *unused)
{
  const WfTravel travel = spec->travel;
  WfLink link = *model;

  WF_FOREACH_LINK_AT (old, venue, lower) {
    if (wf_link_get_other_end (old, lower) == upper && old->kind == model->kind) {
      wf_item_set_remove (unused, WF_ITEM_LINK, old->id);
      link = *old;
      break;
    }
  }
  if (link.id == WF_NO_ID || travel != WF_TRAVEL_BOTH_WAYS) {
    link.from = travel == WF_TRAVEL_DOWN ? upper : lower;
    link.to = travel == WF_TRAVEL_DOWN ? lower : upper;
  }
  link.oneway = travel != WF_TRAVEL_BOTH_WAYS;
  if (spec->name != NULL)
    link.name = *spec->name != '\0' ? spec->name : NULL;
  wf_venue_put (venue, WF_ITEM_LINK, &link);
}

void
wf_connector_set (WfVenue *venue, WfId node, const WfConnectorSpec *spec)
{
  g_autoptr (WfItemSet) old = wf_connector_list (venue, node, spec->kind);
  g_autoptr (GArray) old_links = wf_item_set_list (old, WF_ITEM_LINK);
  g_autoptr (WfItemSet) unused = wf_item_set_new ();
  WfLink model =
      old_links->len > 0 ? *wf_venue_get_link (venue, g_array_index (old_links, WfId, 0)) : wf_default_link;

  model.id = WF_NO_ID;
  model.kind = spec->kind;
  model.length_m = model.seconds = NAN;
  wf_item_set_add_all (unused, WF_ITEM_LINK, old_links);
  if (spec->links_to_paths)
    link_to_path (venue, node, spec->reach);

  g_autoptr (GArray) landings = choose_landings (venue, node, old, spec);

  for (guint i = 0; i < landings->len; i++) {
    for (guint j = i + 1; j < landings->len && (j == i + 1 || spec->kind == WF_KIND_LIFT); j++)
      join (venue, g_array_index (landings, WfId, i), g_array_index (landings, WfId, j), &model, spec,
            unused);
  }
  wf_edit_delete (venue, unused);
}

WfTravel
wf_connector_get_travel (const WfVenue *venue, const WfLink *link)
{
  if (!link->oneway)
    return WF_TRAVEL_BOTH_WAYS;
  return compare_heights (&link->from, &link->to, (gpointer) venue) <= 0 ? WF_TRAVEL_UP : WF_TRAVEL_DOWN;
}
