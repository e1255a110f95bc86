#pragma once

/* The starts and ends of a search, and the nodes at which they join the network. */

#include "route/graph/wf-graph.h"

/* Somewhere that a search may start or end: a node, or a point partway along a link on one floor. */
typedef struct {
  WfId node; /* WF_NO_ID for a point on a link. */
  WfId link;
  double fraction; /* From the link's `from`; above 0 and below 1. */
} WfTerminal;

static inline WfTerminal
wf_terminal_at_node (WfId node)
{
  return (WfTerminal){ node, WF_NO_ID, 0 };
}

/* A terminal on a link, as the graph sees it. */
typedef struct {
  guint32 position; /* The link's index in the graph's `positions`. */
  double share;     /* How far along that link it is, from 0 to 1. */
  WfPoint at;
} WfLinkOffset;

WfLinkOffset wf_terminal_get_link_offset (const WfTerminal *self, const WfGraph *graph);

/* A node at which a terminal joins the network, and the cost between the two. */
typedef struct {
  guint32 node; /* A slot. */
  guint terminal;
  double cost;
} WfSeed;

/* The starts or the ends of a search, with the cheapest seed at each node. */
typedef struct {
  GArray *terminals;
  GArray *seeds;
  guint32 *seed_of_node; /* Never cleared: an entry is valid only if that seed's node is this one. */
} WfTerminals;

typedef enum {
  WF_TERMINALS_STARTS,
  WF_TERMINALS_ENDS,
} WfTerminalsRole;

void wf_terminals_init (WfTerminals *self, const WfGraph *graph);
void wf_terminals_clear (WfTerminals *self);
void wf_terminals_set (WfTerminals *self, const WfGraph *graph, const GArray *terminals,
                       WfTerminalsRole role);

static inline const WfSeed *
wf_terminals_get_seed_at (const WfTerminals *self, guint32 node)
{
  const guint32 index = self->seed_of_node[node];
  const WfSeed *seed = index < self->seeds->len ? &g_array_index (self->seeds, WfSeed, index) : NULL;

  return seed != NULL && seed->node == node ? seed : NULL;
}
