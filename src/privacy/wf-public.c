#include "privacy/wf-public.h"

#include "base/wf-array.h"
#include "privacy/wf-public-nodes.h"
#include "route/directions/wf-nearby-place.h"

typedef struct {
  WfPublic *public;
  const WfPublicNodes *public_nodes;
  gboolean *floors; /* By slot: a public node or place is on it. */
} Filter;

/* Areas are only in the drawn venue, which numbers its floors and places as the expanded one does. */
static const WfVenue *
get_venue (const WfPublic *self, WfItemType type)
{
  return type == WF_ITEM_AREA ? self->graph->expansion->drawn : self->graph->venue;
}

static gboolean *
get_floor (const Filter *self, WfId floor)
{
  return &self->floors[wf_venue_get_slot (self->public->graph->venue, WF_ITEM_FLOOR, floor)];
}

static gboolean
admit_node (const Filter *self, const WfNode *node)
{
  const gboolean is_public = wf_public_nodes_get_privacy (self->public_nodes, node->id) == WF_NODE_PUBLIC;

  *get_floor (self, node->floor) |= is_public;
  return is_public;
}

static gboolean
admit_place (const Filter *self, const WfPlace *place)
{
  const WfGraph *graph = self->public->graph;
  const gboolean is_public = wf_public_nodes_shows_place (self->public_nodes, place);

  if (!is_public && wf_request_admits_place (graph->request, graph->venue, place))
    g_ptr_array_add (self->public->shut_in, (gpointer) place);
  *get_floor (self, place->floor) |= is_public;
  return is_public;
}

static gboolean
admit (const Filter *self, WfItemType type, const void *item)
{
  const WfGraph *graph = self->public->graph;
  const WfLink *link = item;
  const WfArea *area = item;

  switch (type) {
  case WF_ITEM_NODE:
    return admit_node (self, item);
  case WF_ITEM_LINK:
    return wf_request_admits_link (graph->request, graph->venue, link) &&
           wf_public_has (self->public, WF_ITEM_NODE, link->from) &&
           wf_public_has (self->public, WF_ITEM_NODE, link->to);
  case WF_ITEM_PLACE:
    return admit_place (self, item);
  case WF_ITEM_AREA:
    return *get_floor (self, area->floor) && wf_public_nodes_shows_area (self->public_nodes, area) &&
           (area->access.n == 0 || wf_public_nodes_shows_any (self->public_nodes, area->access));
  case WF_ITEM_FLOOR:
    return *get_floor (self, ((const WfFloor *) item)->id);
  case WF_ITEM_HEADER:
    break;
  }
  return TRUE;
}

static void
filter_items (const Filter *self, WfItemType type)
{
  const WfVenue *venue = get_venue (self->public, type);
  g_autoptr (GArray) ids = wf_venue_list (venue, type);
  GPtrArray *items = self->public->items[type] = g_ptr_array_new ();
  guint32 *ranks = self->public->ranks[type] = g_new (guint32, wf_venue_get_n_slots (venue, type) + 1);

  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const void *item = wf_venue_get (venue, type, *id);
    const gboolean admitted = admit (self, type, item);

    ranks[wf_venue_get_slot (venue, type, *id)] = admitted ? items->len : WF_NO_SLOT;
    if (admitted)
      g_ptr_array_add (items, (gpointer) item);
  }
}

WfPublic *
wf_public_new (const WfVenue *venue, const WfRequest *request, GError **error)
{
  static const WfItemType order[WF_N_ITEM_TYPES] = {
    WF_ITEM_HEADER, WF_ITEM_NODE, WF_ITEM_LINK, WF_ITEM_PLACE, WF_ITEM_AREA, WF_ITEM_FLOOR,
  };
  WfRequest with_steps = *request;

  with_steps.step_free = FALSE;

  g_autoptr (WfGraph) graph = wf_graph_new (venue, &with_steps);
  g_autoptr (WfPublicNodes) public_nodes = wf_public_nodes_new (graph->expansion, graph->request);

  if (!wf_public_nodes_check (public_nodes, error))
    return NULL;

  g_autofree gboolean *floors = g_new0 (gboolean, wf_venue_get_n_slots (venue, WF_ITEM_FLOOR) + 1);
  WfPublic *self = g_new0 (WfPublic, 1);

  self->graph = wf_graph_ref (graph);
  self->n_groups = public_nodes->groups->groups->len;
  self->shut_in = g_ptr_array_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    filter_items (&(Filter){ self, public_nodes, floors }, order[i]);
  return self;
}

void
wf_public_free (WfPublic *self)
{
  for (WfItemType type = 0; type < WF_N_ITEM_TYPES; type++) {
    g_ptr_array_unref (self->items[type]);
    g_free (self->ranks[type]);
  }
  g_ptr_array_unref (self->shut_in);
  wf_graph_unref (self->graph);
  g_free (self);
}

guint32
wf_public_get_rank (const WfPublic *self, WfItemType type, WfId id)
{
  const guint32 slot = wf_venue_get_slot (get_venue (self, type), type, id);

  return slot != WF_NO_SLOT ? self->ranks[type][slot] : WF_NO_SLOT;
}

const WfPlace *
wf_public_find_nearby_place (const WfPublic *self, WfId node)
{
  const WfPlace *place = wf_nearby_place_find (self->graph, node);

  return place != NULL && wf_public_has (self, WF_ITEM_PLACE, place->id) ? place : NULL;
}
