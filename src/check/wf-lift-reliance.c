#include "check/wf-lift-reliance.h"

#include "base/wf-array.h"
#include "base/wf-partition.h"
#include "check/wf-dominators.h"

/* Each lift and each place becomes a vertex beside the nodes. A place then needs the lifts that dominate it,
 * so all lifts are tried at once. */
struct WfLiftReliance {
  guint32 *lift_vertices; /* By lift; WF_NO_VERTEX if it is closed. */
  GArray *places;         /* Their vertices are the last. */
  guint32 first_place;
  WfDominators *trees[WF_N_SENSES];
  guint8 *is_needed; /* By vertex, a bit for each sense. */
};

guint32 *
wf_find_lifts (const WfInventory *inventory)
{
  g_autofree guint32 *shafts = wf_partition_new (inventory->n_nodes);
  g_autofree guint32 *first_links = wf_indices_new (inventory->n_nodes);
  guint32 *lifts = wf_indices_new (inventory->n_links);

  for (guint32 i = 0; i < inventory->n_links; i++) {
    if (inventory->links[i]->kind == WF_KIND_LIFT)
      wf_partition_unite (shafts, inventory->ends[i].tail, inventory->ends[i].head);
  }
  for (guint32 i = 0; i < inventory->n_links; i++) {
    if (inventory->links[i]->kind == WF_KIND_LIFT) {
      guint32 *first = &first_links[wf_partition_find (shafts, inventory->ends[i].tail)];

      lifts[i] = *first = MIN (*first, i);
    }
  }
  return lifts;
}

static void
add_links (WfLiftReliance *self, const WfInventory *inventory, const guint32 *lifts, const WfRequest *request,
           GArray *arrows)
{
  self->first_place = inventory->n_nodes;
  for (guint i = 0; i < inventory->n_links; i++) {
    const WfLink *link = inventory->links[i];
    const WfArrow ends = inventory->ends[i];

    if (!wf_request_admits_link (request, inventory->venue, link))
      continue;
    if (lifts[i] == WF_NO_VERTEX) {
      wf_arrows_add (arrows, ends.tail, ends.head, link->oneway);
      continue;
    }
    if (self->lift_vertices[lifts[i]] == WF_NO_VERTEX)
      self->lift_vertices[lifts[i]] = self->first_place++;
    wf_arrows_add (arrows, ends.tail, self->lift_vertices[lifts[i]], link->oneway);
    wf_arrows_add (arrows, self->lift_vertices[lifts[i]], ends.head, link->oneway);
  }
}

/* In either sense a search ends at a place, since no route passes through one. */
static WfDigraph *
build_graph (const WfLiftReliance *self, const WfInventory *inventory, WfSense sense, GArray *arrows)
{
  const guint n_link_arrows = arrows->len;

  for (guint32 i = 0; i < self->places->len; i++) {
    const WfIds access = wf_venue_get_place (inventory->venue, g_array_index (self->places, WfId, i))->access;
    const guint32 place = self->first_place + i;

    for (gsize j = 0; j < access.n; j++) {
      const guint32 node = wf_inventory_get_rank (inventory, WF_ITEM_NODE, access.ids[j]);

      wf_arrows_add (arrows, sense == WF_ALONG_ARROWS ? node : place, sense == WF_ALONG_ARROWS ? place : node,
                     TRUE);
    }
  }

  WfDigraph *graph = wf_digraph_new (self->first_place + self->places->len, arrows);

  g_array_set_size (arrows, n_link_arrows);
  return graph;
}

static void
mark_needed (WfLiftReliance *self, WfSense sense)
{
  for (guint32 i = 0; i < self->places->len; i++) {
    for (guint32 at = self->first_place + i; at != WF_NO_VERTEX && !(self->is_needed[at] & 1 << sense);
         at = self->trees[sense]->nearest[at])
      self->is_needed[at] |= 1 << sense;
  }
}

WfLiftReliance *
wf_lift_reliance_new (const WfInventory *inventory, const guint32 *lifts, const WfHubRules *rules,
                      const WfHub *hub, const GPtrArray *places)
{
  const WfHubRules on_foot = { rules->request, .without_lifts = TRUE, .from_the_street = TRUE };
  g_autoptr (WfHub) street = wf_hub_new (inventory, &on_foot, hub);
  g_autoptr (GArray) arrows = WF_ARRAY_NEW (WfArrow);
  WfLiftReliance *self = g_new0 (WfLiftReliance, 1);

  self->lift_vertices = wf_indices_new (inventory->n_links);
  self->places = WF_ARRAY_NEW (WfId);
  for (guint i = 0; i < places->len; i++) {
    const WfPlace *place = places->pdata[i];

    if (wf_hub_get_ways (hub, inventory, place) == WF_WAYS_BOTH)
      g_array_append_val (self->places, place->id);
  }
  add_links (self, inventory, lifts, &rules->request, arrows);
  self->is_needed = g_new0 (guint8, self->first_place + self->places->len);
  for (WfSense sense = 0; sense < WF_N_SENSES; sense++) {
    g_autoptr (WfDigraph) graph = build_graph (self, inventory, sense, arrows);

    self->trees[sense] = wf_dominators_new (graph, sense, street->root);
    mark_needed (self, sense);
  }
  return self;
}

void
wf_lift_reliance_free (WfLiftReliance *self)
{
  for (WfSense sense = 0; sense < WF_N_SENSES; sense++)
    wf_dominators_free (self->trees[sense]);
  g_free (self->lift_vertices);
  g_array_unref (self->places);
  g_free (self->is_needed);
  g_free (self);
}

gboolean
wf_lift_reliance_is_needed (const WfLiftReliance *self, guint32 lift)
{
  return self->lift_vertices[lift] != WF_NO_VERTEX && self->is_needed[self->lift_vertices[lift]] != 0;
}

void
wf_lift_reliance_list_places (const WfLiftReliance *self, guint32 lift, GArray *places)
{
  const guint32 vertex = self->lift_vertices[lift];

  for (guint32 i = 0; i < self->places->len && vertex != WF_NO_VERTEX; i++) {
    if (wf_dominates (self->trees[WF_ALONG_ARROWS], vertex, self->first_place + i) ||
        wf_dominates (self->trees[WF_AGAINST_ARROWS], vertex, self->first_place + i))
      g_array_append_val (places, g_array_index (self->places, WfId, i));
  }
}
