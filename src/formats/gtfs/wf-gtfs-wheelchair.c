#include "formats/gtfs/wf-gtfs-wheelchair.h"

#include "base/wf-union-find.h"
#include "formats/meaning/wf-restriction.h"

static gboolean
is_inaccessible (const WfGtfsStop *stop)
{
  while (stop->wheelchair == WF_GTFS_WHEELCHAIR_UNKNOWN && stop->parent != NULL)
    stop = stop->parent;
  return stop->wheelchair == WF_GTFS_WHEELCHAIR_NO;
}

static guint32
get_slot (const WfVenue *venue, WfId node)
{
  return wf_venue_get_slot (venue, WF_ITEM_NODE, node);
}

/* Our own export says it of the place itself, and so does a feed of an entrance or of a stop that is in no
 * station. */
static void
judge (WfGtfsStop *stop, gboolean is_reached_from_street)
{
  stop->has_steps |= is_inaccessible (stop) && (is_reached_from_street || stop->type == WF_GTFS_ENTRANCE ||
                                                stop->station == NULL || stop->place_id != NULL);
}

void
wf_gtfs_find_stops_with_steps (WfImport *import, const GPtrArray *stops)
{
  const WfVenue *venue = import->venue;
  const guint32 street = wf_venue_get_n_slots (venue, WF_ITEM_NODE);
  g_autofree guint32 *step_free = wf_union_find_new (street + 1);

  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    if (wf_link_is_step_free (link))
      wf_union_find_unite (step_free, get_slot (venue, link->from), get_slot (venue, link->to));
  }
  WF_GTFS_FOREACH (const WfGtfsStop, stop, stops) {
    if (stop->type == WF_GTFS_ENTRANCE && !is_inaccessible (stop))
      wf_union_find_unite (step_free, get_slot (venue, stop->node), street);
  }
  WF_GTFS_FOREACH (WfGtfsStop, stop, stops) {
    const gboolean is_reached = wf_union_find_find (step_free, get_slot (venue, stop->node)) ==
                                wf_union_find_find (step_free, street);
    const gboolean is_place =
        stop->type == WF_GTFS_PLATFORM || stop->type == WF_GTFS_ENTRANCE || stop->place_id != NULL;

    judge (stop, is_reached);
    if (stop->type == WF_GTFS_BOARDING_AREA && stop->parent != NULL &&
        stop->wheelchair != WF_GTFS_WHEELCHAIR_YES)
      judge (stop->parent, is_reached);
    if (!is_place && is_reached && stop->wheelchair == WF_GTFS_WHEELCHAIR_NO)
      wf_meaning_apply_to_node (&(WfMeaning){ .step_free = WF_STEP_FREE_NO }, import, stop->node, NULL,
                                WF_RESTRICT_WHOLE_LINKS);
  }
}
