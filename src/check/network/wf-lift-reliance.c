#include "check/network/wf-lift-reliance.h"

#include "base/wf-array.h"
#include "base/wf-union-find.h"
#include "check/network/wf-dominators.h"

/* Further partial lifts are assumed to join all their landings, which keeps the check quick. */
#define MAX_PARTIAL_LIFTS 64

/* Each lift and each place becomes a vertex beside the nodes. A place then needs the lifts that dominate it,
 * so all lifts are tried at once. One vertex cannot stand for a partial lift, whose one-way or closed links
 * keep some of its landings from others, so each of those is tried by a search without it. */
struct WfLiftReliance {
  guint32 *lift_vertices; /* By lift; WF_NO_VERTEX if it is closed or partial. */
  GHashTable *partial;    /* From such a lift to the WfIds of the places that need it. */
  GArray *places;         /* Their vertices are the last. */
  guint32 first_place;
  WfDominators *trees[WF_N_SENSES];
  guint8 *is_needed; /* By vertex, a bit for each sense. */
};

guint32 *
wf_find_lifts (const WfInventory *inventory)
{
  g_autofree guint32 *shafts = wf_union_find_new (inventory->n_nodes);
  g_autofree guint32 *first_links = wf_indices_new (inventory->n_nodes);
  guint32 *lifts = wf_indices_new (inventory->n_links);

  for (guint32 i = 0; i < inventory->n_links; i++) {
    if (inventory->links[i]->kind == WF_KIND_LIFT)
      wf_union_find_unite (shafts, inventory->ends[i].tail, inventory->ends[i].head);
  }
  for (guint32 i = 0; i < inventory->n_links; i++) {
    if (inventory->links[i]->kind == WF_KIND_LIFT) {
      guint32 *first = &first_links[wf_union_find_find (shafts, inventory->ends[i].tail)];

      lifts[i] = *first = MIN (*first, i);
    }
  }
  return lifts;
}

static void
find_partial_lifts (WfLiftReliance *self, const WfInventory *inventory, const guint32 *lifts,
                    const WfRequest *request)
{
  g_autoptr (GArray) arrows = WF_ARRAY_NEW (WfArrow);
  g_autoptr (GArray) links = WF_ARRAY_NEW (guint32);

  for (guint32 i = 0; i < inventory->n_links; i++) {
    if (lifts[i] != WF_NO_VERTEX && wf_request_admits_link (request, inventory->venue, inventory->links[i])) {
      wf_arrows_add (arrows, inventory->ends[i].tail, inventory->ends[i].head, inventory->links[i]->oneway);
      g_array_append_val (links, i);
    }
  }

  g_autoptr (WfDigraph) graph = wf_digraph_new (inventory->n_nodes, arrows);
  g_autofree guint32 *components = wf_digraph_find_components (graph);
  g_autofree guint32 *first = wf_indices_new (inventory->n_links); /* By lift: the component of a landing. */

  WF_ARRAY_FOREACH (const guint32, link, links) {
    const WfArrow ends = inventory->ends[*link];
    const guint32 lift = lifts[*link];

    if (first[lift] == WF_NO_VERTEX)
      first[lift] = components[ends.tail];
    if ((components[ends.tail] != first[lift] || components[ends.head] != first[lift]) &&
        g_hash_table_size (self->partial) < MAX_PARTIAL_LIFTS)
      g_hash_table_insert (self->partial, GUINT_TO_POINTER (lift), WF_ARRAY_NEW (WfId));
  }
}

/* Finds the connections to and from @root while the lift @stopped, which may be WF_NO_VERTEX, is out of
 * service. */
static WfMainComponent *
search_without (const WfInventory *inventory, const guint32 *lifts, const WfRequest *request, guint32 root,
                guint32 stopped)
{
  g_autoptr (GArray) arrows = WF_ARRAY_NEW (WfArrow);

  for (guint i = 0; i < inventory->n_links; i++) {
    if ((stopped == WF_NO_VERTEX || lifts[i] != stopped) &&
        wf_request_admits_link (request, inventory->venue, inventory->links[i]))
      wf_arrows_add (arrows, inventory->ends[i].tail, inventory->ends[i].head, inventory->links[i]->oneway);
  }

  g_autoptr (WfDigraph) graph = wf_digraph_new (inventory->n_nodes, arrows);

  return wf_main_component_new_at (graph, root, (WfVertices){ &root, 1 });
}

static void
try_partial_lifts (WfLiftReliance *self, const WfInventory *inventory, const guint32 *lifts,
                   const WfRequest *request, guint32 root)
{
  if (g_hash_table_size (self->partial) == 0)
    return;

  g_autoptr (WfMainComponent) with_all = search_without (inventory, lifts, request, root, WF_NO_VERTEX);
  GHashTableIter iter;
  gpointer lift = NULL;
  gpointer needing = NULL;

  g_hash_table_iter_init (&iter, self->partial);
  while (g_hash_table_iter_next (&iter, &lift, &needing)) {
    g_autoptr (WfMainComponent) without =
        search_without (inventory, lifts, request, root, GPOINTER_TO_UINT (lift));

    WF_ARRAY_FOREACH (const WfId, id, self->places) {
      if (wf_main_component_loses_connection (without, with_all, inventory,
                                              wf_venue_get_place (inventory->venue, *id)))
        g_array_append_vals (needing, id, 1);
    }
  }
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
    if (lifts[i] == WF_NO_VERTEX || g_hash_table_contains (self->partial, GUINT_TO_POINTER (lifts[i]))) {
      wf_arrows_add (arrows, ends.tail, ends.head, link->oneway);
      continue;
    }
    if (self->lift_vertices[lifts[i]] == WF_NO_VERTEX)
      self->lift_vertices[lifts[i]] = self->first_place++;
    wf_arrows_add (arrows, ends.tail, self->lift_vertices[lifts[i]], link->oneway);
    wf_arrows_add (arrows, self->lift_vertices[lifts[i]], ends.head, link->oneway);
  }
}

/* Arrows are added so that a search in @sense can enter a place but not leave it, since no route passes
 * through one. */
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
wf_lift_reliance_new (const WfInventory *inventory, const guint32 *lifts, const WfComponentRules *rules,
                      const WfMainComponent *main_component, const GPtrArray *places)
{
  const WfComponentRules on_foot = { rules->request, .without_lifts = TRUE, .from_the_street = TRUE };
  g_autoptr (WfMainComponent) street = wf_main_component_new (inventory, &on_foot, main_component);
  g_autoptr (GArray) arrows = WF_ARRAY_NEW (WfArrow);
  WfLiftReliance *self = g_new0 (WfLiftReliance, 1);

  self->lift_vertices = wf_indices_new (inventory->n_links);
  self->places = WF_ARRAY_NEW (WfId);
  for (guint i = 0; i < places->len; i++) {
    const WfPlace *place = places->pdata[i];

    if (wf_main_component_get_connection (main_component, inventory, place) == WF_CONNECTION_BOTH)
      g_array_append_val (self->places, place->id);
  }
  self->partial = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  find_partial_lifts (self, inventory, lifts, &rules->request);
  try_partial_lifts (self, inventory, lifts, &rules->request, street->root);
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
  g_hash_table_unref (self->partial);
  g_array_unref (self->places);
  g_free (self->is_needed);
  g_free (self);
}

gboolean
wf_lift_reliance_is_needed (const WfLiftReliance *self, guint32 lift)
{
  const GArray *needing = g_hash_table_lookup (self->partial, GUINT_TO_POINTER (lift));

  if (needing != NULL)
    return needing->len > 0;
  return self->lift_vertices[lift] != WF_NO_VERTEX && self->is_needed[self->lift_vertices[lift]] != 0;
}

void
wf_lift_reliance_list_places (const WfLiftReliance *self, guint32 lift, GArray *places)
{
  const guint32 vertex = self->lift_vertices[lift];
  const GArray *needing = g_hash_table_lookup (self->partial, GUINT_TO_POINTER (lift));

  if (needing != NULL)
    g_array_append_vals (places, needing->data, needing->len);
  for (guint32 i = 0; i < self->places->len && vertex != WF_NO_VERTEX; i++) {
    if (wf_dominates (self->trees[WF_ALONG_ARROWS], vertex, self->first_place + i) ||
        wf_dominates (self->trees[WF_AGAINST_ARROWS], vertex, self->first_place + i))
      g_array_append_val (places, g_array_index (self->places, WfId, i));
  }
}
