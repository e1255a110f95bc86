#include "venue/model/wf-query.h"

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-tags.h"
#include "venue/model/wf-venue-private.h"

typedef struct {
  const WfVenue *venue;
  WfItemType type;
  WfPoint point;
  WfItemFunc func;
  gpointer data;
} Query;

WfBox
wf_query_bounds (const WfVenue *venue, WfId floor)
{
  WfBox bounds = WF_BOX_EMPTY;

  for (WfItemType type = WF_ITEM_NODE; type < WF_N_ITEM_TYPES; type++)
    bounds = wf_box_union (bounds, wf_index_get_bounds (&venue->indexes[type], floor));
  return bounds;
}

static gboolean
visit_slot_cb (guint32 slot, gpointer data)
{
  const Query *query = data;

  return query->func (wf_venue_get_at (query->venue, query->type, slot), query->data);
}

void
wf_query_visit (const WfVenue *venue, WfItemType type, WfId floor, WfBox box, WfItemFunc visit, gpointer data)
{
  Query query = { .venue = venue, .type = type, .func = visit, .data = data };

  wf_index_visit (&venue->indexes[type], floor, box, visit_slot_cb, &query);
}

static gboolean
collect_id_cb (const void *item, gpointer ids)
{
  g_array_append_vals (ids, item, 1);
  return TRUE;
}

GArray *
wf_query_list (const WfVenue *venue, WfItemType type, WfId floor, WfBox box)
{
  GArray *ids = WF_ARRAY_NEW (WfId);

  wf_query_visit (venue, type, floor, box, collect_id_cb, ids);
  g_array_sort (ids, wf_id_compare);
  return ids;
}

guint
wf_query_count (const WfVenue *venue, WfItemType type, WfId floor, WfBox box)
{
  return wf_index_count (&venue->indexes[type], floor, box);
}

WfPoint
wf_link_project (const WfVenue *venue, const WfLink *link, WfPoint point, double *fraction)
{
  const WfPoint from = wf_venue_get_node (venue, link->from)->at;
  const WfPoint to = wf_venue_get_node (venue, link->to)->at;
  const double t = wf_segment_project (from, to, point);

  if (fraction != NULL)
    *fraction = t;
  return t < 1 ? wf_point_lerp (from, to, t) : to;
}

static double
measure_slot_cb (guint32 slot, gpointer data)
{
  const Query *query = data;
  const void *item = wf_venue_get_at (query->venue, query->type, slot);

  if (query->func != NULL && !query->func (item, query->data))
    return INFINITY;
  if (query->type == WF_ITEM_LINK)
    return wf_point_distance (query->point, wf_link_project (query->venue, item, query->point, NULL));
  return wf_box_distance (wf_item_get_box (query->venue, query->type, item), query->point);
}

const void *
wf_query_nearest (const WfVenue *venue, WfItemType type, WfId floor, WfPoint point, double max_distance,
                  WfItemFunc accept, gpointer data)
{
  Query query = { venue, type, point, accept, data };

  return wf_venue_get_at (
      venue, type,
      wf_index_nearest (&venue->indexes[type], floor, point, max_distance, measure_slot_cb, &query));
}

const WfLink *
wf_query_link_between (const WfVenue *venue, WfId a, WfId b)
{
  WF_FOREACH_LINK_AT (link, venue, a) {
    if (wf_link_get_other_end (link, a) == b)
      return link;
  }
  return NULL;
}

GPtrArray *
wf_query_tags (const WfVenue *venue)
{
  g_autoptr (GPtrArray) all = wf_use_counts_list (venue->tags);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *tags = g_ptr_array_new ();

  /* Lower case sorts last, and is the spelling to show. */
  g_ptr_array_sort (all, wf_text_compare_indirect);
  for (guint i = all->len; i-- > 0;) {
    if (g_hash_table_add (seen, wf_tag_fold (all->pdata[i])))
      g_ptr_array_add (tags, all->pdata[i]);
  }
  g_ptr_array_sort (tags, wf_text_compare_indirect);
  return tags;
}

const WfArea *
wf_query_area_at (const WfVenue *venue, WfId floor, WfPoint point, double margin)
{
  g_autoptr (GArray) near = wf_query_list (venue, WF_ITEM_AREA, floor, wf_box_around (point, margin));
  const WfArea *smallest = NULL;

  WF_ARRAY_FOREACH (const WfId, id, near) {
    const WfArea *area = wf_venue_get_area (venue, *id);

    if (wf_area_holds (area, point, margin) &&
        (smallest == NULL || wf_area_measure (area) <= wf_area_measure (smallest)))
      smallest = area;
  }
  return smallest;
}

void
wf_query_visit_rooms (const WfVenue *venue, WfId floor, WfBox box, WfItemFunc visit, gpointer data)
{
  Query query = { .venue = venue, .type = WF_ITEM_PLACE, .func = visit, .data = data };

  wf_index_visit (&venue->outlines, floor, box, visit_slot_cb, &query);
}

typedef struct {
  WfPoint point;
  const WfPlace *place;
  double size;
} SmallestRoom;

static gboolean
try_room_cb (const void *item, gpointer data)
{
  SmallestRoom *best = data;
  const WfPlace *place = item;
  const double size = fabs (wf_ring_get_signed_size (place->outline));

  if (wf_ring_encloses (place->outline, best->point) &&
      (best->place == NULL || size < best->size || (size == best->size && place->id < best->place->id))) {
    best->place = place;
    best->size = size;
  }
  return TRUE;
}

const WfPlace *
wf_query_room_at (const WfVenue *venue, WfId floor, WfPoint point)
{
  SmallestRoom best = { point };

  wf_query_visit_rooms (venue, floor, wf_box_around (point, 0), try_room_cb, &best);
  return best.place;
}
