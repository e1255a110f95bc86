#include "route/wf-graph.h"

#include "route/wf-cost.h"
#include "venue/wf-floor.h"

/* Keeps rounding from pushing the estimate above the true cost. */
#define ESTIMATE_MARGIN (1 - 1e-9)

static void
fill_position (WfGraph *self, guint32 index)
{
  const WfNode *node = wf_venue_get_at (self->venue, WF_ITEM_NODE, self->corridors->node_at[index]);
  const WfLink *link = wf_venue_get_at (self->venue, WF_ITEM_LINK, self->corridors->link_at[index]);
  WfPosition *position = &self->positions[index];

  *position =
      (WfPosition){ node->id, node->floor, node->at, WF_NO_ID, WF_KIND_WALK, 0, 0, INFINITY, INFINITY };
  if (link == NULL)
    return;

  const WfEffort effort = wf_link_get_effort (self->venue, link, self->request->by);

  position->link = link->id;
  position->kind = link->kind;
  position->metres = effort.metres;
  position->seconds = effort.seconds;
  if (wf_request_admits_passage (self->request, self->venue, link, link->from == node->id))
    position->forward_cost = effort.cost;
  if (wf_request_admits_passage (self->request, self->venue, link, link->to == node->id))
    position->backward_cost = effort.cost;
}

static void
place_junctions (WfGraph *self)
{
  self->junction_metres = g_new0 (WfPoint, self->corridors->n_junctions + 1);
  for (guint junction = 0; junction < self->corridors->n_junctions; junction++) {
    const WfNode *node =
        wf_venue_get_at (self->venue, WF_ITEM_NODE, self->corridors->junction_node[junction]);

    self->junction_metres[junction] =
        wf_floor_to_metres (wf_venue_get_floor (self->venue, node->floor), node->at);
  }
}

/* Writes the corridor's open directions to @arcs and says how many there are. One that returns to its own
 * junction has none: it only ever serves a start or an end inside it. */
static guint
collapse (const WfGraph *self, guint corridor, WfArc *arcs)
{
  const guint32 first = self->corridors->first_position[corridor];
  const guint32 last = self->corridors->first_position[corridor + 1] - 1;
  const guint32 a = wf_corridors_junction_at (self->corridors, first);
  const guint32 b = wf_corridors_junction_at (self->corridors, last);
  WfArc forward = { 0, b, a, { first, last } };
  WfArc backward = { 0, a, b, { last, first } };
  guint n = 0;

  if (a == b)
    return 0;
  for (guint32 i = first; i < last; i++) {
    forward.cost += self->positions[i].forward_cost;
    backward.cost += self->positions[i].backward_cost;
  }
  if (isfinite (forward.cost))
    arcs[n++] = forward;
  if (isfinite (backward.cost))
    arcs[n++] = backward;
  return n;
}

static void
build_arcs (WfGraph *self)
{
  const WfCorridors *corridors = self->corridors;
  g_autofree WfArc *unsorted = g_new (WfArc, 2 * (gsize) corridors->n_corridors + 1);
  double least = INFINITY;
  guint n_arcs = 0;

  for (guint corridor = 0; corridor < corridors->n_corridors; corridor++)
    n_arcs += collapse (self, corridor, unsorted + n_arcs);

  self->first_arc = g_new0 (guint32, corridors->n_junctions + 2);
  self->arcs = g_new (WfArc, n_arcs + 1);
  for (guint i = 0; i < n_arcs; i++)
    self->first_arc[unsorted[i].tail + 2]++;
  for (guint junction = 2; junction < corridors->n_junctions + 2; junction++)
    self->first_arc[junction] += self->first_arc[junction - 1];
  for (guint i = 0; i < n_arcs; i++) {
    const WfArc *arc = &unsorted[i];
    const double metres =
        wf_point_distance (self->junction_metres[arc->tail], self->junction_metres[arc->head]);

    self->arcs[self->first_arc[arc->tail + 1]++] = *arc;
    if (metres > 0)
      least = MIN (least, arc->cost / metres);
  }
  self->least_cost_per_metre = isfinite (least) ? least * ESTIMATE_MARGIN : 0;
}

WfGraph *
wf_graph_new (const WfVenue *venue, const WfRequest *request)
{
  WfGraph *self = g_atomic_rc_box_new0 (WfGraph);

  self->venue = wf_venue_snapshot (venue);
  self->request = wf_request_copy (request);
  self->corridors = wf_corridors_new (venue);
  self->positions = g_new0 (WfPosition, self->corridors->n_positions + 1);
  for (guint32 i = 0; i < self->corridors->n_positions; i++)
    fill_position (self, i);
  place_junctions (self);
  build_arcs (self);
  return self;
}

WfGraph *
wf_graph_ref (const WfGraph *self)
{
  return g_atomic_rc_box_acquire ((WfGraph *) self);
}

static void
graph_clear (gpointer data)
{
  WfGraph *self = data;

  wf_venue_unref (self->venue);
  wf_request_free (self->request);
  wf_corridors_free (self->corridors);
  g_free (self->positions);
  g_free (self->first_arc);
  g_free (self->arcs);
  g_free (self->junction_metres);
}

void
wf_graph_unref (WfGraph *self)
{
  g_atomic_rc_box_release_full (self, graph_clear);
}

gboolean
wf_graph_is_for (const WfGraph *self, const WfVenue *venue, const WfRequest *request)
{
  return wf_venue_is_same (self->venue, venue) && wf_request_equal (self->request, request);
}
