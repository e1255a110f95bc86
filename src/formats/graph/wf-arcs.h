#pragma once

/* Which nodes and arcs an exported graph has. Collapsed, it keeps the junctions and the nodes that places are
 * entered by, so that every cost between places stays the same. */

#include "route/graph/wf-graph.h"

/* The WfIds of the nodes, in the order of the file. */
GArray *wf_arcs_list_vertices (const WfGraph *graph, gboolean collapsed);

/* The WfSpans from one vertex to the next that are open, ordered by their keys. */
GArray *wf_arcs_list (const WfGraph *graph, gboolean collapsed);

/* The id of one of the span's links, the same in both directions. */
WfId wf_arcs_get_key (const WfGraph *graph, WfSpan span);

/* INFINITY if it cannot be walked that way. */
double wf_arcs_get_cost (const WfGraph *graph, WfSpan span);

static inline WfSpan
wf_span_reverse (WfSpan span)
{
  return (WfSpan){ span.to, span.from };
}
