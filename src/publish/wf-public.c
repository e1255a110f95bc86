#include "publish/wf-public.h"

#include "base/wf-array.h"
#include "publish/wf-exposure.h"
#include "route/wf-landmark.h"
#include "route/wf-stop.h"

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
  return access.n == 0 && *get_floor_exposure (self, floor) != WF_EXPOSURE_HIDDEN;
}

static gboolean
admit_node (const Sieve *self, const WfNode *node)
{
  const gboolean is_public =
      self->exposures[wf_venue_get_slot (self->public->graph->venue, WF_ITEM_NODE, node->id)] ==
      WF_EXPOSURE_PUBLIC;
  guint8 *floor = get_floor_exposure (self, node->floor);

  *floor = is_public || *floor == WF_EXPOSURE_PUBLIC ? WF_EXPOSURE_PUBLIC : WF_EXPOSURE_HIDDEN;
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
  *get_floor_exposure (self, place->floor) = WF_EXPOSURE_PUBLIC;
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
           *get_floor_exposure (self, area->floor) == WF_EXPOSURE_PUBLIC &&
           has_public_access (self, area->access, area->floor);
  case WF_ITEM_FLOOR:
    return *get_floor_exposure (self, ((const WfFloor *) item)->id) == WF_EXPOSURE_PUBLIC;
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

  g_autofree guint8 *exposures = wf_exposures_find (self->graph);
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

const WfPlace *
wf_public_find_landmark (const WfPublic *self, WfId node)
{
  const WfNode *spot = wf_venue_get_node (self->graph->venue, node);
  const WfPlace *place = wf_landmark_find (self->graph, spot->floor, spot->at);

  return place != NULL && wf_public_has (self, WF_ITEM_PLACE, place->id) ? place : NULL;
}

gboolean
wf_place_serves_as (const WfPlace *place, const char *category)
{
  return wf_place_is_of_category (place, category) ||
         (g_str_equal (category, "exit") && wf_place_is_of_category (place, "entrance"));
}
