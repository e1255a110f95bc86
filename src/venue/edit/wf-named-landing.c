#include "venue/edit/wf-named-landing.h"

#include "venue/model/wf-category-guess.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

/* How far apart two landings may lie, seen from above, as a share of the floor's diagonal. */
#define MAX_OFFSET_SHARE 0.1

const WfNode *
wf_named_landing_get_node (const WfVenue *venue, const WfPlace *place)
{
  const WfNode *node = place->access.n > 0 ? wf_venue_get_node (venue, place->access.ids[0]) : NULL;

  return node != NULL && node->floor == place->floor &&
                 wf_connector_kind_guess (wf_place_get_label (place)) != WF_KIND_WALK
             ? node
             : NULL;
}

const WfPlace *
wf_named_landing_at (const WfVenue *venue, WfId node)
{
  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
    if (place->access.n > 0 && place->access.ids[0] == node &&
        wf_named_landing_get_node (venue, place) != NULL)
      return place;
  }
  return NULL;
}

const WfPlace *
wf_named_landing_match (const WfVenue *venue, const WfPlace *place, WfId floor)
{
  const char *name = wf_place_get_label (place);
  const WfKind kind = wf_connector_kind_guess (name);
  const WfPoint at =
      wf_floor_carry (wf_venue_get_floor (venue, place->floor), wf_venue_get_floor (venue, floor), place->at);
  double least = MAX_OFFSET_SHARE * wf_box_diagonal (wf_query_bounds (venue, floor));
  const WfPlace *nearest = NULL, *namesake = NULL;
  guint n_namesakes = 0;

  WF_FOREACH (WfPlace, other, venue, WF_ITEM_PLACE) {
    const gboolean is_namesake = (other->floor == floor || other->floor == place->floor) &&
                                 g_ascii_strcasecmp (wf_place_get_label (other), name) == 0;

    n_namesakes += is_namesake;
    if (other->floor != floor || !(is_namesake || wf_point_distance (other->at, at) < least) ||
        wf_named_landing_get_node (venue, other) == NULL)
      continue;
    namesake = is_namesake ? other : namesake;
    if (wf_point_distance (other->at, at) < least &&
        wf_connector_kind_guess (wf_place_get_label (other)) == kind) {
      least = wf_point_distance (other->at, at);
      nearest = other;
    }
  }
  return n_namesakes == 2 && namesake != NULL ? namesake : nearest;
}
