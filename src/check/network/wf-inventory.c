#include "check/network/wf-inventory.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "base/wf-union-find.h"
#include "venue/model/wf-floor.h"

#define SAME_SPOT_M 0.05
#define SNAP_M 0.25
#define NEAR_MISS_M 1.0
#define ISLAND_GAP_M 3.0
#define FACING_GAP_M 15.0
#define FAR_PLACE_M 30.0

/* On a floor without a scale, the median link is assumed to be this long. */
#define TYPICAL_LINK_M 5.0

#define BASE_BUDGET 1000000
#define BUDGET_PER_LINK 32

static gpointer
rank_items (WfInventory *self, WfItemType type, guint *n)
{
  g_autoptr (GArray) ids = wf_venue_list (self->venue, type);
  const void **items = g_new0 (const void *, ids->len + 1);

  self->ranks[type] = wf_indices_new (wf_venue_get_n_slots (self->venue, type));
  for (guint32 rank = 0; rank < ids->len; rank++) {
    const guint32 slot = wf_venue_get_slot (self->venue, type, g_array_index (ids, WfId, rank));

    items[rank] = wf_venue_get_at (self->venue, type, slot);
    self->ranks[type][slot] = rank;
  }
  *n = ids->len;
  return items;
}

static void
find_networks (WfInventory *self)
{
  self->ends = g_new0 (WfArrow, self->n_links + 1);
  self->networks = wf_union_find_new (self->n_nodes);
  for (guint i = 0; i < self->n_links; i++) {
    self->ends[i] = (WfArrow){ wf_inventory_get_rank (self, WF_ITEM_NODE, self->links[i]->from),
                               wf_inventory_get_rank (self, WF_ITEM_NODE, self->links[i]->to) };
    wf_union_find_unite (self->networks, self->ends[i].tail, self->ends[i].head);
  }
  for (guint32 node = 0; node < self->n_nodes; node++)
    self->networks[node] = wf_union_find_find (self->networks, node);
  self->contacts = g_memdup2 (self->networks, (self->n_nodes + 1) * sizeof (guint32));
  for (guint i = 0; i < self->n_places; i++) {
    const WfIds access = self->places[i]->access;

    for (gsize j = 0; j < access.n; j++)
      self->notes[self->networks[wf_inventory_get_rank (self, WF_ITEM_NODE, access.ids[j])]] |=
          WF_NOTE_IN_USE;
  }
}

/* 0 if the floor has no link with a length. */
static double
estimate_units_per_metre (const WfInventory *self, WfId floor)
{
  g_autoptr (GArray) links = wf_query_list (self->expansion->drawn, WF_ITEM_LINK, floor, WF_BOX_ALL);
  g_autoptr (GArray) lengths = WF_ARRAY_NEW (double);

  WF_ARRAY_FOREACH (const WfId, link, links) {
    const WfArrow ends = self->ends[wf_inventory_get_rank (self, WF_ITEM_LINK, *link)];
    const double length = wf_point_distance (self->nodes[ends.tail]->at, self->nodes[ends.head]->at);

    if (length > 0)
      g_array_append_val (lengths, length);
  }
  return wf_numbers_find_median (lengths) / TYPICAL_LINK_M;
}

static WfTolerances
find_tolerances (const WfInventory *self, const WfFloor *floor)
{
  const double metre =
      wf_floor_is_calibrated (floor) ? 1 / floor->scale : estimate_units_per_metre (self, floor->id);

  return (WfTolerances){
    .same_spot = SAME_SPOT_M * metre,
    .snap = SNAP_M * metre,
    .near_miss = NEAR_MISS_M * metre,
    .island_gap = ISLAND_GAP_M * metre,
    .facing_gap = FACING_GAP_M * metre,
    .far_place = metre > 0 ? FAR_PLACE_M * metre : INFINITY,
  };
}

WfInventory *
wf_inventory_new (const WfVenue *venue, const WfProgress *progress)
{
  WfInventory *self = g_new0 (WfInventory, 1);

  self->expansion = wf_area_expansion_new (venue, NULL);
  self->venue = self->expansion->expanded;
  self->progress = progress;
  self->floors = rank_items (self, WF_ITEM_FLOOR, &self->n_floors);
  self->nodes = rank_items (self, WF_ITEM_NODE, &self->n_nodes);
  self->links = rank_items (self, WF_ITEM_LINK, &self->n_links);
  self->places = rank_items (self, WF_ITEM_PLACE, &self->n_places);
  self->notes = g_new0 (guint8, self->n_nodes + 1);
  self->is_copy = g_new0 (gboolean, self->n_links + 1);
  for (guint i = 0; i < self->n_links; i++)
    self->is_copy[i] = wf_area_expansion_made (self->expansion, WF_ITEM_LINK, self->links[i]->id);
  find_networks (self);
  self->tolerances = g_new (WfTolerances, self->n_floors + 1);
  for (guint i = 0; i < self->n_floors; i++)
    self->tolerances[i] = find_tolerances (self, self->floors[i]);
  return self;
}

void
wf_inventory_free (WfInventory *self)
{
  for (WfItemType type = 0; type < WF_N_ITEM_TYPES; type++)
    g_free (self->ranks[type]);
  g_free (self->floors);
  g_free (self->nodes);
  g_free (self->links);
  g_free (self->places);
  g_free (self->ends);
  g_free (self->networks);
  g_free (self->contacts);
  g_free (self->tolerances);
  g_free (self->notes);
  g_free (self->is_copy);
  wf_area_expansion_free (self->expansion);
  g_free (self);
}

gboolean
wf_inventory_touches_use (WfInventory *self, guint32 node)
{
  return (self->notes[wf_union_find_find (self->contacts, node)] & (WF_NOTE_IN_USE | WF_NOTE_TOUCHES_USE)) !=
         0;
}

void
wf_inventory_note_contact (WfInventory *self, guint32 node, guint32 other)
{
  const gboolean touches_use =
      wf_inventory_touches_use (self, node) || wf_inventory_touches_use (self, other);

  wf_union_find_unite (self->contacts, node, other);
  if (touches_use)
    self->notes[wf_union_find_find (self->contacts, node)] |= WF_NOTE_TOUCHES_USE;
}

void
wf_inventory_renew_budget (WfInventory *self)
{
  self->budget = BASE_BUDGET + (gint64) BUDGET_PER_LINK * self->n_links;
}

gboolean
wf_inventory_can_go_on (const WfInventory *self)
{
  return self->budget > 0 && !wf_progress_cancelled (self->progress, NULL);
}

typedef struct {
  const WfInventory *inventory;
  GArray *ranks;
} Listing;

static gboolean
list_rank_cb (const void *item, gpointer data)
{
  const Listing *listing = data;
  const guint32 rank = wf_inventory_get_rank (listing->inventory, WF_ITEM_LINK, ((const WfLink *) item)->id);

  g_array_append_val (listing->ranks, rank);
  return TRUE;
}

void
wf_inventory_list_links (WfInventory *self, WfId floor, WfBox box, GArray *links)
{
  g_array_set_size (links, 0);
  wf_query_visit (self->expansion->drawn, WF_ITEM_LINK, floor, box, list_rank_cb, &(Listing){ self, links });
  g_array_sort (links, wf_id_compare);
  self->budget -= links->len;
}
