#pragma once

#include "route/graph/wf-digraph.h"

/* One vertex dominates another if every way from the root to the other passes it. */
typedef struct {
  guint32 *nearest; /* By vertex: its nearest dominator; WF_NO_VERTEX for the root and those out of reach. */
  guint32 *start, *size; /* By vertex: the run that its subtree takes up in a listing of the tree. */
} WfDominators;

WfDominators *wf_dominators_new (const WfDigraph *graph, WfSense sense, guint32 root);
void wf_dominators_free (WfDominators *self);

static inline gboolean
wf_dominates (const WfDominators *self, guint32 vertex, guint32 other)
{
  return self->size[other] > 0 && self->start[other] >= self->start[vertex] &&
         self->start[other] < self->start[vertex] + self->size[vertex];
}
