#include "formats/wf-merge.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "formats/wf-origin.h"
#include "venue/wf-edit.h"
#include "venue/wf-floor.h"
#include "venue/wf-query.h"

/* A node as near as this to one that is there already is that node. */
#define SAME_NODE_M 0.02

typedef struct {
  const WfVenue *source;
  const WfVenue *old;
  WfVenue *target;
  gboolean on_earth;  /* Both have an origin. */
  GHashTable *floors; /* From the source's ids to the target's, like the next. */
  GHashTable *nodes;
  guint n_known;
} Merge;

static WfId
map (GHashTable *table, WfId id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (table, GINT_TO_POINTER (id)));
}

static WfPoint
carry_metres (const Merge *self, WfPoint metres)
{
  const WfLatLon from = wf_venue_get_origin (self->source);
  const WfLatLon to = wf_venue_get_origin (self->target);

  if (!self->on_earth || (from.lat == to.lat && from.lon == to.lon))
    return metres;
  return wf_earth_to_plane (to, wf_earth_from_plane (from, metres));
}

static WfPoint
carry (const Merge *self, WfId floor, WfPoint at)
{
  const WfFloor *from = wf_venue_get_floor (self->source, floor);
  const WfFloor *to = wf_venue_get_floor (self->target, map (self->floors, floor));
  const WfPoint carried = self->on_earth
                              ? wf_floor_from_metres (to, carry_metres (self, wf_floor_to_metres (from, at)))
                              : wf_floor_carry (from, to, at);

  return wf_point_distance (carried, at) < 1e-6 ? at : wf_edit_position (carried);
}

/* Positions on the Earth mean nothing on a floor that was never placed there, so those get floors of their
 * own. */
static const WfFloor *
find_same_floor (const Merge *self, const WfFloor *floor)
{
  const WfFloor *named = wf_venue_find (self->old, WF_ITEM_FLOOR, floor->text_id);
  const WfFloor *found = NULL;

  if (!self->on_earth && wf_venue_has_origin (self->source))
    return NULL;
  WF_FOREACH (WfFloor, other, self->old, WF_ITEM_FLOOR) {
    if (other->level == floor->level &&
        (wf_floor_is_calibrated (other) == wf_floor_is_calibrated (floor) || !self->on_earth) &&
        (found == NULL || other == named))
      found = other;
  }
  return found;
}

static WfId
add_floor (const Merge *self, WfFloor floor)
{
  g_autofree char *text_id = g_strdup (floor.text_id);

  for (int n = 2; wf_venue_find (self->target, WF_ITEM_FLOOR, text_id) != NULL; n++) {
    g_free (text_id);
    text_id = g_strdup_printf ("%s-%d", floor.text_id, n);
  }
  WF_FOREACH (WfFloor, other, self->old, WF_ITEM_FLOOR)
    floor.order = MAX (floor.order, other->order);
  floor.id = WF_NO_ID;
  floor.text_id = text_id;

  /* As a building of its own, it can be told from the venue's floors and placed apart from them. */
  if (floor.building == NULL && !self->on_earth && wf_venue_has_origin (self->source))
    floor.building = wf_venue_get_header (self->source)->name;
  floor.offset_m = carry_metres (self, floor.offset_m);
  return wf_venue_put (self->target, WF_ITEM_FLOOR, &floor);
}

static void
merge_floors (const Merge *self)
{
  g_autoptr (GArray) ids = wf_venue_list (self->source, WF_ITEM_FLOOR);
  g_autoptr (WfItemSet) taken = wf_item_set_new ();

  WF_ARRAY_FOREACH (WfId, id, ids) {
    const WfFloor *floor = wf_venue_get_floor (self->source, *id);
    const WfFloor *same = find_same_floor (self, floor);
    const WfId mapped = same != NULL && !wf_item_set_has (taken, WF_ITEM_FLOOR, same->id)
                            ? same->id
                            : add_floor (self, *floor);

    wf_item_set_add (taken, WF_ITEM_FLOOR, mapped);
    g_hash_table_insert (self->floors, GINT_TO_POINTER (*id), GINT_TO_POINTER (mapped));
  }
}

static const WfNode *
find_same_node (const Merge *self, const WfNode *node)
{
  const WfNode *numbered = wf_venue_get_node (self->old, node->id);
  const double reach = SAME_NODE_M / wf_floor_get_scale (wf_venue_get_floor (self->target, node->floor));

  if (numbered != NULL && numbered->floor == node->floor &&
      wf_point_distance (numbered->at, node->at) <= reach)
    return numbered;
  return wf_query_nearest (self->old, WF_ITEM_NODE, node->floor, node->at, reach, NULL, NULL);
}

static void
merge_node (Merge *self, const void *item)
{
  WfNode node = *(const WfNode *) item;
  const WfId source_id = node.id;

  node.at = carry (self, node.floor, node.at);
  node.floor = map (self->floors, node.floor);

  const WfNode *same = find_same_node (self, &node);

  node.id = wf_venue_get_node (self->target, node.id) == NULL ? node.id : WF_NO_ID;
  self->n_known += same != NULL;
  g_hash_table_insert (
      self->nodes, GINT_TO_POINTER (source_id),
      GINT_TO_POINTER (same != NULL ? same->id : wf_venue_put (self->target, WF_ITEM_NODE, &node)));
}

static gboolean
has_link (const WfVenue *venue, const WfLink *link)
{
  if (wf_venue_get_node (venue, link->from) == NULL)
    return FALSE;
  WF_FOREACH_LINK_AT (other, venue, link->from) {
    if (wf_link_get_other_end (other, link->from) == link->to && other->kind == link->kind &&
        other->oneway == link->oneway && (!link->oneway || other->from == link->from))
      return TRUE;
  }
  return FALSE;
}

static void
merge_link (Merge *self, const void *item)
{
  WfLink link = *(const WfLink *) item;

  link.id = wf_venue_get_link (self->target, link.id) == NULL ? link.id : WF_NO_ID;
  link.from = map (self->nodes, link.from);
  link.to = map (self->nodes, link.to);
  if (link.from == link.to || has_link (self->old, &link))
    self->n_known++;
  else
    wf_venue_put (self->target, WF_ITEM_LINK, &link);
}

static WfId *
map_access (const Merge *self, WfIds access)
{
  WfId *mapped = g_new (WfId, access.n + 1);

  for (gsize i = 0; i < access.n; i++)
    mapped[i] = map (self->nodes, access.ids[i]);
  return mapped;
}

static void
merge_places (Merge *self)
{
  g_autoptr (GArray) ids = wf_venue_list (self->source, WF_ITEM_PLACE);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);

  WF_FOREACH (WfPlace, place, self->old, WF_ITEM_PLACE)
    g_hash_table_insert (by_id, (gpointer) place->text_id, (gpointer) place);
  WF_ARRAY_FOREACH (WfId, id, ids) {
    WfPlace place = *wf_venue_get_place (self->source, *id);
    const WfPlace *namesake = g_hash_table_lookup (by_id, place.text_id);
    g_autofree WfId *access = map_access (self, place.access);

    place.access.ids = access;
    place.at = carry (self, place.floor, place.at);
    place.floor = map (self->floors, place.floor);
    place.id = WF_NO_ID;

    const WfPlace *here =
        wf_query_nearest (self->old, WF_ITEM_PLACE, place.floor, place.at, 0.02, NULL, NULL);

    if ((namesake != NULL && namesake->floor == place.floor && g_str_equal (namesake->name, place.name)) ||
        (here != NULL && g_str_equal (here->name, place.name))) {
      self->n_known++;
      continue;
    }
    if (namesake != NULL)
      place.text_id = NULL;
    wf_venue_put (self->target, WF_ITEM_PLACE, &place);
  }
}

static WfRing
carry_ring (const Merge *self, WfId floor, WfRing ring, GPtrArray *owner)
{
  WfPoint *points = g_new (WfPoint, ring.n);

  for (gsize i = 0; i < ring.n; i++)
    points[i] = carry (self, floor, ring.points[i]);
  g_ptr_array_add (owner, points);
  return (WfRing){ points, ring.n };
}

static void
merge_area (Merge *self, const void *item)
{
  WfArea area = *(const WfArea *) item;
  g_autoptr (GPtrArray) owner = g_ptr_array_new_with_free_func (g_free);
  g_autofree WfRing *holes = g_new (WfRing, area.holes.n + 1);
  g_autofree WfId *access = map_access (self, area.access);

  if (wf_venue_find (self->old, WF_ITEM_AREA, area.text_id) != NULL) {
    self->n_known++;
    return;
  }
  for (gsize i = 0; i < area.holes.n; i++)
    holes[i] = carry_ring (self, area.floor, area.holes.rings[i], owner);
  area.outline = carry_ring (self, area.floor, area.outline, owner);
  area.holes.rings = holes;
  area.access.ids = access;
  area.floor = map (self->floors, area.floor);
  area.id = WF_NO_ID;
  wf_venue_put (self->target, WF_ITEM_AREA, &area);
}

static void
merge_each (Merge *self, WfItemType type, void (*merge) (Merge *self, const void *item))
{
  g_autoptr (GArray) ids = wf_venue_list (self->source, type);

  WF_ARRAY_FOREACH (WfId, id, ids)
    merge (self, wf_venue_get (self->source, type, *id));
}

static void
merge_header (const Merge *self)
{
  const WfHeader *source = wf_venue_get_header (self->source);
  WfHeader header = *wf_venue_get_header (self->target);
  g_autoptr (GPtrArray) avoid = g_ptr_array_new ();
  g_autofree char *credits = g_strjoin ("; ", source->attribution, header.attribution, NULL);

  for (WfTexts tag = header.avoid; tag != NULL && *tag != NULL; tag++)
    g_ptr_array_add (avoid, (gpointer) *tag);
  for (WfTexts tag = source->avoid; tag != NULL && *tag != NULL; tag++) {
    if (!wf_texts_contain (header.avoid, *tag))
      g_ptr_array_add (avoid, (gpointer) *tag);
  }
  g_ptr_array_add (avoid, NULL);
  header.avoid = (WfTexts) avoid->pdata;
  if (source->attribution != NULL &&
      (header.attribution == NULL || strstr (header.attribution, source->attribution) == NULL))
    header.attribution = credits;
  if (isnan (header.origin.lat))
    header.origin = source->origin;
  wf_venue_put (self->target, WF_ITEM_HEADER, &header);
}

WfVenue *
wf_import_merge (WfImport *self)
{
  const WfVenue *old = self->options->into;
  g_autoptr (GHashTable) floors = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  Merge merge = {
    self->venue,
    old,
    wf_venue_snapshot (old),
    wf_venue_has_origin (self->venue) && wf_venue_has_origin (old),
    floors,
    nodes,
  };

  merge_floors (&merge);
  merge_each (&merge, WF_ITEM_NODE, merge_node);
  merge_each (&merge, WF_ITEM_LINK, merge_link);
  merge_places (&merge);
  merge_each (&merge, WF_ITEM_AREA, merge_area);
  merge_header (&merge);
  if (!merge.on_earth && wf_venue_has_origin (self->venue))
    wf_import_note (
        self,
        _ ("The venue was not placed on the Earth, so this is on floors of its own, and the venue now has its origin. Place the other floors on the Earth to line them up."));
  if (merge.n_known > 0)
    wf_import_note (self,
                    ngettext ("%u item was in the venue already, and stays as it was.",
                              "%u items were in the venue already, and stay as they were.", merge.n_known),
                    merge.n_known);
  return merge.target;
}
