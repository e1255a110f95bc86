#pragma once

/* The dominator tree of a directed graph, by Lengauer and Tarjan's algorithm. One vertex dominates another if
 * every path from the root to the other passes through it. */

#include "route/graph/wf-digraph.h"

typedef struct {
  /* By vertex: its immediate dominator; WF_NO_VERTEX for the root and for unreachable vertices. */
  guint32 *nearest;

  /* By vertex: the range that its subtree takes in a preorder listing of the tree. */
  guint32 *start, *size;
} WfDominators;

WfDominators *wf_dominators_new (const WfDigraph *graph, WfSense sense, guint32 root);
void wf_dominators_free (WfDominators *self);

static inline gboolean
wf_dominates (const WfDominators *self, guint32 vertex, guint32 other)
{
  return self->size[other] > 0 && self->start[other] >= self->start[vertex] &&
         self->start[other] < self->start[vertex] + self->size[vertex];
}
