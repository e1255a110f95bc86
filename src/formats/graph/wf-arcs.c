#include "formats/graph/wf-arcs.h"

#include "base/wf-array.h"

static gboolean
is_vertex (const WfGraph *graph, WfId node, gboolean collapsed)
{
  return !collapsed || wf_venue_is_access (graph->venue, node) ||
         graph->corridors->junction_of_node[wf_venue_get_slot (graph->venue, WF_ITEM_NODE, node)] !=
             WF_NO_SLOT;
}

GArray *
wf_arcs_list_vertices (const WfGraph *graph, gboolean collapsed)
{
  g_autoptr (GArray) nodes = wf_venue_list (graph->venue, WF_ITEM_NODE);
  GArray *vertices = WF_ARRAY_NEW (WfId);

  WF_ARRAY_FOREACH (const WfId, node, nodes) {
    if (is_vertex (graph, *node, collapsed))
      g_array_append_vals (vertices, node, 1);
  }
  return vertices;
}

WfId
wf_arcs_get_key (const WfGraph *graph, WfSpan span)
{
  return graph->positions[MIN (span.from, span.to)].link;
}

double
wf_arcs_get_cost (const WfGraph *graph, WfSpan span)
{
  double cost = 0;

  for (guint32 i = MIN (span.from, span.to); i < MAX (span.from, span.to); i++)
    cost += span.from < span.to ? graph->positions[i].forward_cost : graph->positions[i].backward_cost;
  return cost;
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer graph)
{
  const WfId key_a = wf_arcs_get_key (graph, *(const WfSpan *) a);
  const WfId key_b = wf_arcs_get_key (graph, *(const WfSpan *) b);

  return wf_id_compare (&key_a, &key_b);
}

/* A loop is never part of a best route. */
static void
add_if_open (GArray *arcs, const WfGraph *graph, WfSpan span)
{
  if (graph->positions[span.from].node != graph->positions[span.to].node &&
      isfinite (wf_arcs_get_cost (graph, span)))
    g_array_append_val (arcs, span);
}

GArray *
wf_arcs_list (const WfGraph *graph, gboolean collapsed)
{
  GArray *arcs = WF_ARRAY_NEW (WfSpan);
  guint32 start = 0;

  for (guint32 at = 0; at < graph->corridors->n_positions; at++) {
    if (!is_vertex (graph, graph->positions[at].node, collapsed))
      continue;
    if (!wf_corridors_is_first (graph->corridors, at)) {
      add_if_open (arcs, graph, (WfSpan){ start, at });
      add_if_open (arcs, graph, (WfSpan){ at, start });
    }
    start = at;
  }
  g_array_sort_with_data (arcs, compare_keys, (gpointer) graph);
  return arcs;
}
