#pragma once

#include "route/search/wf-terminals.h"

/* Dijkstra over a venue's own nodes and links, at prices that the caller sets. It serves the questions that a
 * compiled graph cannot: those about every node, or about links that are shut. */
typedef struct WfDijkstra WfDijkstra;

/* For the whole link, from its `from` or else from its `to`. INFINITY shuts that way. */
typedef double (*WfLinkCostFunc) (const WfLink *link, gboolean forward, gconstpointer data);

/* A link, or part of one, and which way it is walked. */
typedef struct {
  const WfLink *link;
  gboolean forward;
} WfPassage;

/* @starts is of WfTerminal. It borrows everything, and goes no further than @limit, nor on once it is
 * cancelled. */
WfDijkstra *wf_dijkstra_new (const WfVenue *venue, const GArray *starts, double limit,
                             WfLinkCostFunc get_cost, gconstpointer data, const WfProgress *progress);
void wf_dijkstra_free (WfDijkstra *self);

/* INFINITY if it was not reached. */
double wf_dijkstra_get_cost (const WfDijkstra *self, WfTerminal end);

/* The WfPassages that lead to an end that was reached, in order. @start gets the index of their start. */
GArray *wf_dijkstra_trace (const WfDijkstra *self, WfTerminal end, guint *start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfDijkstra, wf_dijkstra_free)
