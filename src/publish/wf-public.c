#include "publish/wf-public.h"

#include "base/wf-array.h"
#include "check/wf-hub.h"
#include "route/wf-stop.h"

/* Visitors start at the entrances, or where a network has none, in the part of it that has most places. What
 * they can walk to is public; what then lies beyond a closed link is hidden. */

typedef enum {
  EXPOSURE_UNKNOWN,
  EXPOSURE_PUBLIC,
  EXPOSURE_HIDDEN,
} Exposure;

/* Nodes that can all reach each other by open links. */
typedef struct {
  WfId node;
  gboolean has_entrance;
  guint n_places, n_nodes;
} Quarter;

typedef struct {
  const WfVenue *venue;
  const WfRequest *request;
  guint8 *exposures; /* By node slot. */
  GArray *to_visit;  /* Of WfId. */
  GArray *shut_out;  /* Of WfId: the far ends of closed links. */
} Survey;

static guint32
get_slot (const Survey *self, WfId node)
{
  return wf_venue_get_slot (self->venue, WF_ITEM_NODE, node);
}

static int
compare_quarters (gconstpointer first, gconstpointer second)
{
  const Quarter *a = first, *b = second;

  if (a->has_entrance != b->has_entrance)
    return a->has_entrance ? -1 : 1;
  if (a->n_places != b->n_places)
    return a->n_places > b->n_places ? -1 : 1;
  if (a->n_nodes != b->n_nodes)
    return a->n_nodes > b->n_nodes ? -1 : 1;
  return wf_id_compare (&a->node, &b->node);
}

static guint32 *
find_components (const Survey *self)
{
  g_autoptr (GArray) arrows = WF_ARRAY_NEW (WfArrow);

  WF_FOREACH (WfLink, link, self->venue, WF_ITEM_LINK) {
    if (wf_request_admits_link (self->request, self->venue, link))
      wf_arrows_add (arrows, get_slot (self, link->from), get_slot (self, link->to), link->oneway);
  }

  g_autoptr (WfDigraph) graph = wf_digraph_new (wf_venue_get_n_slots (self->venue, WF_ITEM_NODE), arrows);

  return wf_digraph_find_components (graph);
}

/* The leading one first. Some have no nodes. */
static GArray *
list_quarters (const Survey *self)
{
  g_autofree guint32 *components = find_components (self);
  GArray *quarters =
      g_array_set_size (WF_ARRAY_NEW (Quarter), wf_venue_get_n_slots (self->venue, WF_ITEM_NODE));

  WF_FOREACH (WfNode, node, self->venue, WF_ITEM_NODE) {
    Quarter *quarter = &g_array_index (quarters, Quarter, components[get_slot (self, node->id)]);

    quarter->node = quarter->n_nodes++ == 0 ? node->id : MIN (quarter->node, node->id);
  }
  WF_FOREACH (WfPlace, place, self->venue, WF_ITEM_PLACE) {
    const Quarter *counted = NULL;

    for (gsize i = 0; i < place->access.n && wf_request_admits_place (self->request, self->venue, place);
         i++) {
      Quarter *quarter =
          &g_array_index (quarters, Quarter, components[get_slot (self, place->access.ids[i])]);

      quarter->has_entrance |= wf_place_is_of_category (place, "entrance");
      quarter->n_places += quarter != counted;
      counted = quarter;
    }
  }
  g_array_sort (quarters, compare_quarters);
  return quarters;
}

static void
meet (Survey *self, WfId node, Exposure exposure)
{
  guint8 *known = &self->exposures[get_slot (self, node)];

  if (*known == EXPOSURE_UNKNOWN) {
    *known = exposure;
    g_array_append_val (self->to_visit, node);
  }
}

static void
spread (Survey *self, WfId start, Exposure exposure)
{
  meet (self, start, exposure);
  while (self->to_visit->len > 0) {
    const WfId node = WF_ARRAY_LAST (WfId, self->to_visit);

    g_array_set_size (self->to_visit, self->to_visit->len - 1);
    WF_FOREACH_LINK_AT (link, self->venue, node) {
      const WfId next = wf_link_get_other_end (link, node);

      if (exposure == EXPOSURE_HIDDEN ||
          wf_request_admits_passage (self->request, self->venue, link, link->from == node))
        meet (self, next, exposure);
      else if (!wf_request_admits_link (self->request, self->venue, link))
        g_array_append_val (self->shut_out, next);
    }
  }
}

static void
hide_what_is_shut_out (Survey *self)
{
  WF_ARRAY_FOREACH (const WfId, node, self->shut_out)
    spread (self, *node, EXPOSURE_HIDDEN);
  g_array_set_size (self->shut_out, 0);
}

static guint8 *
find_exposures (const WfGraph *graph)
{
  g_autoptr (GArray) to_visit = WF_ARRAY_NEW (WfId);
  g_autoptr (GArray) shut_out = WF_ARRAY_NEW (WfId);
  Survey self = {
    graph->venue, graph->request, g_new0 (guint8, wf_venue_get_n_slots (graph->venue, WF_ITEM_NODE) + 1),
    to_visit,     shut_out,
  };
  g_autoptr (GArray) quarters = list_quarters (&self);

  WF_ARRAY_FOREACH (const Quarter, quarter, quarters) {
    if (quarter->n_places == 0)
      break;
    if (!quarter->has_entrance)
      hide_what_is_shut_out (&self);
    spread (&self, quarter->node, EXPOSURE_PUBLIC);
  }
  return self.exposures;
}

typedef struct {
  WfPublic *public;
  const guint8 *exposures; /* By node slot. */
  guint8 *floors;          /* By floor slot: public if any of its nodes is, else hidden if it has any. */
} Sieve;

/* Areas are only in the drawn venue, which numbers its floors and places as the paved one does. */
static const WfVenue *
get_venue (const WfPublic *self, WfItemType type)
{
  return type == WF_ITEM_AREA ? self->graph->paving->drawn : self->graph->venue;
}

static guint8 *
get_floor_exposure (const Sieve *self, WfId floor)
{
  return &self->floors[wf_venue_get_slot (self->public->graph->venue, WF_ITEM_FLOOR, floor)];
}

static gboolean
has_public_access (const Sieve *self, WfIds access, WfId floor)
{
  for (gsize i = 0; i < access.n; i++) {
    if (wf_public_has (self->public, WF_ITEM_NODE, access.ids[i]))
      return TRUE;
  }
  return access.n == 0 && *get_floor_exposure (self, floor) != EXPOSURE_HIDDEN;
}

static gboolean
admit_node (const Sieve *self, const WfNode *node)
{
  const gboolean is_public =
      self->exposures[wf_venue_get_slot (self->public->graph->venue, WF_ITEM_NODE, node->id)] ==
      EXPOSURE_PUBLIC;
  guint8 *floor = get_floor_exposure (self, node->floor);

  *floor = is_public || *floor == EXPOSURE_PUBLIC ? EXPOSURE_PUBLIC : EXPOSURE_HIDDEN;
  return is_public;
}

static gboolean
admit_place (const Sieve *self, const WfPlace *place)
{
  const WfGraph *graph = self->public->graph;

  if (!wf_request_admits_place (graph->request, graph->venue, place))
    return FALSE;
  if (!has_public_access (self, place->access, place->floor)) {
    g_ptr_array_add (self->public->shut_in, (gpointer) place);
    return FALSE;
  }
  *get_floor_exposure (self, place->floor) = EXPOSURE_PUBLIC;
  return TRUE;
}

static gboolean
admit (const Sieve *self, WfItemType type, const void *item)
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
    return wf_request_find_closing_tag (graph->request, graph->venue, area->tags) == NULL &&
           *get_floor_exposure (self, area->floor) == EXPOSURE_PUBLIC &&
           has_public_access (self, area->access, area->floor);
  case WF_ITEM_FLOOR:
    return *get_floor_exposure (self, ((const WfFloor *) item)->id) == EXPOSURE_PUBLIC;
  case WF_ITEM_HEADER:
    break;
  }
  return TRUE;
}

static void
sift (const Sieve *self, WfItemType type)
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
wf_public_new (const WfVenue *venue, const WfRequest *request)
{
  static const WfItemType order[WF_N_ITEM_TYPES] = {
    WF_ITEM_HEADER, WF_ITEM_NODE, WF_ITEM_LINK, WF_ITEM_PLACE, WF_ITEM_AREA, WF_ITEM_FLOOR,
  };
  WfPublic *self = g_new0 (WfPublic, 1);
  WfRequest with_steps = *request;

  with_steps.step_free = FALSE;
  self->graph = wf_graph_new (venue, &with_steps);
  self->shut_in = g_ptr_array_new ();

  g_autofree guint8 *exposures = find_exposures (self->graph);
  g_autofree guint8 *floors = g_new0 (guint8, wf_venue_get_n_slots (venue, WF_ITEM_FLOOR) + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    sift (&(Sieve){ self, exposures, floors }, order[i]);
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
