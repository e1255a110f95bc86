#include "check/network/wf-main-component.h"

#include "base/wf-array.h"
#include "base/wf-union-find.h"
#include "route/search/wf-stop.h"

typedef enum {
  PRIORITY_NONE,
  PRIORITY_GROUND_LEVEL,
  PRIORITY_ENTRANCE,
} Priority;

typedef struct {
  Priority priority;
  guint n_places, n_nodes;
  const WfPlace *last_counted;
} Score;

static WfDigraph *
build_graph (const WfInventory *inventory, const WfComponentRules *rules)
{
  g_autoptr (GArray) arrows = WF_ARRAY_NEW (WfArrow);

  for (guint i = 0; i < inventory->n_links; i++) {
    const WfLink *link = inventory->links[i];

    if (wf_request_admits_link (&rules->request, inventory->venue, link) &&
        !(rules->without_lifts && link->kind == WF_KIND_LIFT))
      wf_arrows_add (arrows, inventory->ends[i].tail, inventory->ends[i].head, link->oneway);
  }
  return wf_digraph_new (inventory->n_nodes, arrows);
}

static Priority
get_priority (const WfVenue *venue, const WfPlace *place)
{
  if (wf_place_is_of_category (place, "entrance"))
    return PRIORITY_ENTRANCE;
  return wf_venue_get_floor (venue, place->floor)->level == 0 ? PRIORITY_GROUND_LEVEL : PRIORITY_NONE;
}

static void
count_place (Score *scores, const guint32 *components, const WfInventory *inventory,
             const WfComponentRules *rules, const WfPlace *place)
{
  const Priority priority = rules->from_the_street ? get_priority (inventory->venue, place) : PRIORITY_NONE;

  for (gsize i = 0; i < place->access.n; i++) {
    Score *score = &scores[components[wf_inventory_get_rank (inventory, WF_ITEM_NODE, place->access.ids[i])]];

    score->n_places += score->last_counted != place;
    score->last_counted = place;
    score->priority = MAX (score->priority, priority);
  }
}

static gboolean
outranks (const Score *a, const Score *b)
{
  if (a->priority != b->priority)
    return a->priority > b->priority;
  return a->n_places != b->n_places ? a->n_places > b->n_places : a->n_nodes > b->n_nodes;
}

static void
offer_root (guint32 *root, guint32 node, const Score *scores, const guint32 *components)
{
  if (*root == WF_NO_VERTEX || outranks (&scores[components[node]], &scores[components[*root]]))
    *root = node;
}

/* Returns the best root, and adds that of each zone to @roots. */
static guint32
choose_roots (const WfInventory *inventory, const WfDigraph *graph, const WfComponentRules *rules,
              const WfMainComponent *within, GArray *roots)
{
  const WfPlaceGroups *groups = rules->public_nodes != NULL ? rules->public_nodes->groups : NULL;
  const guint n_zones = groups != NULL ? groups->n_nodes : 1;
  g_autofree guint32 *by_zone = wf_indices_new (n_zones);
  g_autofree guint32 *components = wf_digraph_find_components (graph);
  g_autofree Score *scores = g_new0 (Score, inventory->n_nodes + 1);
  guint32 root = WF_NO_VERTEX;

  for (guint32 node = 0; node < inventory->n_nodes; node++)
    scores[components[node]].n_nodes++;
  for (guint i = 0; i < inventory->n_places; i++) {
    if (wf_request_admits_place (&rules->request, inventory->venue, inventory->places[i]))
      count_place (scores, components, inventory, rules, inventory->places[i]);
  }
  for (guint32 node = 0; node < inventory->n_nodes; node++) {
    const WfId id = inventory->nodes[node]->id;

    if ((within != NULL && within->connection[node] != WF_CONNECTION_BOTH) ||
        (groups != NULL && wf_public_nodes_hides_node (rules->public_nodes, id)))
      continue;
    offer_root (&root, node, scores, components);
    offer_root (&by_zone[groups != NULL ? groups->zones[wf_place_groups_get_node (groups, id)] : 0], node,
                scores, components);
  }
  for (guint zone = 0; zone < n_zones; zone++) {
    if (by_zone[zone] != WF_NO_VERTEX)
      g_array_append_val (roots, by_zone[zone]);
  }
  return root;
}

WfMainComponent *
wf_main_component_new_at (const WfDigraph *graph, guint32 root, WfVertices roots)
{
  WfMainComponent *self = g_new (WfMainComponent, 1);

  self->root = root;
  self->connection = g_new0 (guint8, graph->n_vertices + 1);
  for (WfSense sense = 0; sense < WF_N_SENSES && root != WF_NO_VERTEX; sense++) {
    g_autoptr (WfDepthFirst) search = wf_depth_first_new (graph, sense);

    for (guint i = 0; i < roots.n; i++)
      wf_depth_first_explore (search, roots.vertices[i]);
    for (guint i = 0; i < search->n_visited; i++)
      self->connection[search->entered[i]] |= 1 << sense;
  }
  return self;
}

WfMainComponent *
wf_main_component_new (const WfInventory *inventory, const WfComponentRules *rules,
                       const WfMainComponent *within)
{
  g_autoptr (WfDigraph) graph = build_graph (inventory, rules);
  g_autoptr (GArray) roots = WF_ARRAY_NEW (guint32);
  const guint32 root = choose_roots (inventory, graph, rules, within, roots);

  return wf_main_component_new_at (graph, root, (WfVertices){ WF_ARRAY_DATA (guint32, roots), roots->len });
}

void
wf_main_component_free (WfMainComponent *self)
{
  g_free (self->connection);
  g_free (self);
}

guint32 *
wf_main_component_find_parts (const WfInventory *inventory, const WfComponentRules *rules)
{
  g_autoptr (WfDigraph) graph = build_graph (inventory, rules);

  return wf_digraph_find_components (graph);
}

WfConnection
wf_main_component_get_connection (const WfMainComponent *self, const WfInventory *inventory,
                                  const WfPlace *place)
{
  WfConnection connection = WF_CONNECTION_NONE;

  for (gsize i = 0; i < place->access.n; i++)
    connection |= self->connection[wf_inventory_get_rank (inventory, WF_ITEM_NODE, place->access.ids[i])];
  return connection;
}

gboolean
wf_main_component_serves (const WfMainComponent *self, const WfInventory *inventory, const WfPlace *place)
{
  const WfConnection connection = wf_main_component_get_connection (self, inventory, place);

  return connection == WF_CONNECTION_BOTH ||
         (connection == WF_CONNECTION_IN && wf_place_serves_as (place, "exit")) ||
         (connection == WF_CONNECTION_OUT && wf_place_is_of_category (place, "entrance"));
}

static WfPocket *
pocket_new (WfConnection connection)
{
  WfPocket *self = g_new (WfPocket, 1);

  *self = (WfPocket){ connection, WF_ARRAY_NEW (WfId), WF_ARRAY_NEW (WfId), WF_ARRAY_NEW (WfId) };
  return self;
}

static void
pocket_free (gpointer data)
{
  WfPocket *self = data;

  g_array_unref (self->places);
  g_array_unref (self->nodes);
  g_array_unref (self->border);
  g_free (self);
}

/* Unites linked nodes that have the same connection. */
static guint32 *
find_regions (const WfMainComponent *self, const WfInventory *inventory)
{
  guint32 *regions = wf_union_find_new (inventory->n_nodes);

  for (guint i = 0; i < inventory->n_links; i++) {
    if (self->connection[inventory->ends[i].tail] == self->connection[inventory->ends[i].head])
      wf_union_find_unite (regions, inventory->ends[i].tail, inventory->ends[i].head);
  }
  return regions;
}

static guint32
find_access_with (const WfMainComponent *self, const WfInventory *inventory, const WfPlace *place,
                  WfConnection connection)
{
  guint32 node = wf_inventory_get_rank (inventory, WF_ITEM_NODE, place->access.ids[0]);

  for (gsize i = 1; i < place->access.n && self->connection[node] != connection; i++)
    node = wf_inventory_get_rank (inventory, WF_ITEM_NODE, place->access.ids[i]);
  return node;
}

static void
add_surroundings (const WfInventory *inventory, guint32 *regions, WfPocket *const *by_region)
{
  for (guint32 node = 0; node < inventory->n_nodes; node++) {
    const WfPocket *pocket = by_region[wf_union_find_find (regions, node)];

    if (pocket != NULL)
      g_array_append_val (pocket->nodes, inventory->nodes[node]->id);
  }
  for (guint i = 0; i < inventory->n_links; i++) {
    const WfPocket *tail = by_region[wf_union_find_find (regions, inventory->ends[i].tail)];
    const WfPocket *head = by_region[wf_union_find_find (regions, inventory->ends[i].head)];

    if (tail != head && tail != NULL)
      g_array_append_val (tail->border, inventory->links[i]->id);
    if (tail != head && head != NULL)
      g_array_append_val (head->border, inventory->links[i]->id);
  }
}

GPtrArray *
wf_main_component_find_pockets (const WfMainComponent *self, const WfInventory *inventory,
                                const GPtrArray *places)
{
  g_autofree guint32 *regions = find_regions (self, inventory);
  g_autofree WfPocket **by_region = g_new0 (WfPocket *, inventory->n_nodes + 1);
  GPtrArray *pockets = g_ptr_array_new_with_free_func (pocket_free);

  for (guint i = 0; i < places->len; i++) {
    const WfPlace *place = places->pdata[i];
    const WfConnection connection = wf_main_component_get_connection (self, inventory, place);

    if (connection == WF_CONNECTION_BOTH)
      continue;

    WfPocket **pocket =
        &by_region[wf_union_find_find (regions, find_access_with (self, inventory, place, connection))];

    if (*pocket == NULL) {
      *pocket = pocket_new (connection);
      g_ptr_array_add (pockets, *pocket);
    }
    g_array_append_val ((*pocket)->places, place->id);
  }
  if (pockets->len > 0)
    add_surroundings (inventory, regions, by_region);
  return pockets;
}

void
wf_pocket_fill_problem (const WfPocket *self, const WfVenue *venue, WfProblem *problem)
{
  g_array_append_vals (problem->places, self->places->data, self->places->len);
  g_array_append_vals (problem->nodes, self->nodes->data, self->nodes->len);
  g_array_append_vals (problem->links, self->border->data, self->border->len);
  wf_problem_frame_items (problem, venue);
}

const WfPlace *
wf_pocket_get_first_place (const WfPocket *self, const WfVenue *venue)
{
  return wf_venue_get_place (venue, g_array_index (self->places, WfId, 0));
}
