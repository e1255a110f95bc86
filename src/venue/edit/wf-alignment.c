#include "venue/edit/wf-alignment.h"

#include "venue/edit/wf-floor-edit.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

/* If a lift's or a staircase's ends lie within this distance, seen from above, its floors count as aligned.
 */
#define SAME_SPOT_M 2.0

/* Positions are kept to 0.01, so even this few nodes do not lie on the very same spots by chance. */
#define COPIED_NODES 2

WfId
wf_alignment_choose_reference (const WfVenue *venue, WfId floor)
{
  const WfFloor *below = wf_venue_get_floor (venue, wf_floors_find_below (venue, floor));

  if (below != NULL && wf_floor_is_calibrated (below))
    return below->id;
  WF_FOREACH (WfFloor, other, venue, WF_ITEM_FLOOR) {
    if (other->id != floor && wf_floor_is_calibrated (other))
      return other->id;
  }
  return WF_NO_ID;
}

static gboolean
is_placed_like (const WfFloor *floor, const WfFloor *other)
{
  return floor->rotation_deg == other->rotation_deg && wf_point_equal (floor->offset_m, other->offset_m);
}

/* A new floor has no offset and rotation, or those of an older floor. Any others must have come from aligning
 * it. */
static gboolean
was_aligned_to (const WfVenue *venue, const WfFloor *floor, const WfFloor *reference)
{
  WF_FOREACH (WfFloor, other, venue, WF_ITEM_FLOOR) {
    if (other->id < floor->id && is_placed_like (floor, other))
      return FALSE;
  }
  return wf_floor_is_calibrated (floor) && !is_placed_like (floor, &wf_default_floor) &&
         !is_placed_like (floor, reference);
}

typedef struct {
  const WfVenue *venue;
  WfId other_floor;
  guint n_shared;
} Comparison;

static gboolean
count_shared_cb (const void *node, gpointer data)
{
  Comparison *self = data;

  self->n_shared += wf_query_nearest (self->venue, WF_ITEM_NODE, self->other_floor,
                                      ((const WfNode *) node)->at, 0, NULL, NULL) != NULL;
  return self->n_shared < COPIED_NODES;
}

/* Whether one floor seems a duplicate of the other. They are placed alike, and have the same picture or, as a
 * duplicate is often given its own picture, still share some nodes' positions. */
static gboolean
is_twin (const WfVenue *venue, const WfFloor *floor, const WfFloor *other)
{
  Comparison comparison = { venue, other->id };

  if (!is_placed_like (floor, other))
    return FALSE;
  if (g_strcmp0 (floor->picture.path, other->picture.path) == 0 && floor->picture.page == other->picture.page)
    return TRUE;
  if (wf_floor_get_scale (floor) == wf_floor_get_scale (other))
    wf_query_visit (venue, WF_ITEM_NODE, floor->id, WF_BOX_ALL, count_shared_cb, &comparison);
  return comparison.n_shared >= COPIED_NODES;
}

/* The floor that Align would have offered for @floor, before any duplicate of it was put underneath. */
static const WfFloor *
find_past_reference (const WfVenue *venue, const WfFloor *floor)
{
  const WfFloor *below = floor;

  do
    below = wf_venue_get_floor (venue, wf_floors_find_below (venue, below->id));
  while (below != NULL && below->id > floor->id && is_placed_like (floor, below));
  if (below != NULL && wf_floor_is_calibrated (below))
    return below;
  return wf_venue_get_floor (venue, wf_alignment_choose_reference (venue, floor->id));
}

static gboolean
are_grouped (GHashTable *groups, WfId floor, WfId other)
{
  return g_hash_table_lookup (groups, GINT_TO_POINTER (floor)) ==
         g_hash_table_lookup (groups, GINT_TO_POINTER (other));
}

static void
merge (GHashTable *groups, WfId floor, WfId other)
{
  gpointer kept = g_hash_table_lookup (groups, GINT_TO_POINTER (floor));
  gconstpointer dropped = g_hash_table_lookup (groups, GINT_TO_POINTER (other));
  gpointer group = NULL;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, groups);
  while (kept != dropped && g_hash_table_iter_next (&iter, NULL, &group)) {
    if (group == dropped)
      g_hash_table_iter_replace (&iter, kept);
  }
}

static void
merge_by_placement (const WfVenue *venue, GHashTable *groups)
{
  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    const WfFloor *reference = find_past_reference (venue, floor);

    if (reference != NULL && was_aligned_to (venue, floor, reference))
      merge (groups, floor->id, reference->id);
    WF_FOREACH (WfFloor, other, venue, WF_ITEM_FLOOR) {
      if (other->id < floor->id && !are_grouped (groups, floor->id, other->id) &&
          is_twin (venue, floor, other))
        merge (groups, floor->id, other->id);
    }
  }
}

static void
merge_by_links (const WfVenue *venue, GHashTable *groups)
{
  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    const WfNode *from = wf_venue_get_node (venue, link->from);
    const WfNode *to = wf_venue_get_node (venue, link->to);

    if (from->floor == to->floor)
      continue;

    const WfPoint over = wf_floor_carry (wf_venue_get_floor (venue, from->floor),
                                         wf_venue_get_floor (venue, to->floor), from->at);

    if (wf_point_distance (over, to->at) * wf_floor_guess_scale (venue, to->floor) <= SAME_SPOT_M)
      merge (groups, from->floor, to->floor);
  }
}

GHashTable *
wf_alignment_group_floors (const WfVenue *venue)
{
  GHashTable *groups = g_hash_table_new (NULL, NULL);

  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR)
    g_hash_table_add (groups, GINT_TO_POINTER (floor->id));
  merge_by_placement (venue, groups);
  merge_by_links (venue, groups);
  return groups;
}
