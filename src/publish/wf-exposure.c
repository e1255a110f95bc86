#include "publish/wf-exposure.h"

#include "base/wf-array.h"
#include "check/wf-hub.h"
#include "route/wf-stop.h"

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
meet (Survey *self, WfId node, WfExposure exposure)
{
  guint8 *known = &self->exposures[get_slot (self, node)];

  if (*known == WF_EXPOSURE_UNKNOWN) {
    *known = exposure;
    g_array_append_val (self->to_visit, node);
  }
}

static void
spread (Survey *self, WfId start, WfExposure exposure)
{
  meet (self, start, exposure);
  while (self->to_visit->len > 0) {
    const WfId node = WF_ARRAY_LAST (WfId, self->to_visit);

    g_array_set_size (self->to_visit, self->to_visit->len - 1);
    WF_FOREACH_LINK_AT (link, self->venue, node) {
      const WfId next = wf_link_get_other_end (link, node);

      if (exposure == WF_EXPOSURE_HIDDEN ||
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
    spread (self, *node, WF_EXPOSURE_HIDDEN);
  g_array_set_size (self->shut_out, 0);
}

guint8 *
wf_exposures_find (const WfGraph *graph)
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
    spread (&self, quarter->node, WF_EXPOSURE_PUBLIC);
  }
  return self.exposures;
}
