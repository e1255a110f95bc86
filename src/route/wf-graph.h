#pragma once

#include "route/wf-corridors.h"
#include "route/wf-request.h"

/* A node of a corridor, and the link from it to the next position. */
typedef struct {
  WfId node;
  WfId floor;
  WfPoint at;
  WfId link;
  WfKind kind;
  double metres, seconds;
  double forward_cost, backward_cost; /* INFINITY where the request cannot go that way. */
} WfPosition;

/* A walk along one corridor, in either direction. */
typedef struct {
  guint32 from, to;
} WfSpan;

/* A whole corridor in a direction that is open. */
typedef struct {
  double cost;
  guint32 head; /* The junction that it leads to. */
  guint32 tail;
  WfSpan span;
} WfArc;

/* A venue compiled for one request into flat arrays. It never changes, so threads may share it. */
typedef struct {
  WfVenue *venue; /* A snapshot. */
  WfRequest *request;
  WfCorridors *corridors;
  WfPosition *positions;

  guint32 *first_arc; /* By junction, and one more. */
  WfArc *arcs;
  WfPoint *junction_metres;

  /* No arc costs less than this for each metre between its ends, so an estimate scaled by it never
   * overshoots. */
  double least_cost_per_metre;
} WfGraph;

WfGraph *wf_graph_new (const WfVenue *venue, const WfRequest *request);
WfGraph *wf_graph_ref (const WfGraph *self);
void wf_graph_unref (WfGraph *self);

/* Whether this is what wf_graph_new() would give. */
gboolean wf_graph_is_for (const WfGraph *self, const WfVenue *venue, const WfRequest *request);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfGraph, wf_graph_unref)
