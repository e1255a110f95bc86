#include "route/graph/wf-alt-landmarks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/wf-cow-array.h"
#include "base/wf-heap.h"
#include "base/wf-number.h"

/* Greater costs, and unreachable junctions, are clamped to this. That weakens a bound but never breaks it. */
#define FARTHEST ((1U << 24) - 1)

#define UNITS_IN_TYPICAL_ARC 1024
#define N_SAMPLED_ARCS 255

typedef struct {
  guint32 head;
  guint32 units; /* Rounded down. */
} Edge;

/* The arcs, or all of them reversed. */
typedef struct {
  guint32 *first;
  Edge *edges;
} Edges;

typedef struct {
  WfAltLandmarks *landmarks;
  guint n_junctions, n_components;
  Edges outward, inward;
  guint32 *component;  /* By junction: its weakly connected component. */
  guint32 *latest;     /* By component: its latest landmark. Each has its own, in the same columns. */
  guint32 *out, *in;   /* By junction: the units from and to that landmark. */
  guint32 *remoteness; /* By junction: the shortest round trip to a landmark so far, or 0 if there is none. */
  WfHeap queue;
} Builder;

/* The unit comes from the median cost, so that a few very costly arcs do not take precision from the rest. */
static double
choose_unit (WfArcList graph)
{
  double costs[N_SAMPLED_ARCS];
  guint n = 0;

  for (guint i = 0; i < graph.n_arcs; i += graph.n_arcs / N_SAMPLED_ARCS + 1) {
    if (isnormal (graph.arcs[i].cost / UNITS_IN_TYPICAL_ARC))
      costs[n++] = graph.arcs[i].cost;
  }
  qsort (costs, n, sizeof *costs, wf_number_compare);
  return n > 0 ? costs[n / 2] / UNITS_IN_TYPICAL_ARC : 1;
}

static guint32
to_units (const WfAltLandmarks *self, double cost)
{
  return (guint32) MIN (cost / self->unit * WF_ESTIMATE_MARGIN, FARTHEST);
}

static Edges
list_edges (const WfAltLandmarks *landmarks, WfArcList graph, gboolean reversed)
{
  const guint n = graph.n_junctions;
  const Edges self = { g_new0 (guint32, n + 2), g_new0 (Edge, graph.n_arcs + 1) };

  for (guint32 i = 0; i < graph.n_arcs; i++)
    self.first[(reversed ? graph.arcs[i].head : graph.arcs[i].tail) + 2]++;
  for (guint junction = 2; junction < n + 2; junction++)
    self.first[junction] += self.first[junction - 1];
  for (const WfArc *arc = graph.arcs; arc < graph.arcs + graph.n_arcs; arc++)
    self.edges[self.first[(reversed ? arc->head : arc->tail) + 1]++] =
        (Edge){ reversed ? arc->tail : arc->head, to_units (landmarks, arc->cost) };
  return self;
}

static guint
count_edges (const Edges *edges, guint32 junction)
{
  return edges->first[junction + 1] - edges->first[junction];
}

/* A component starts from the junction with most arcs, which is the least likely to lie in a one-way trap. */
static void
add_component (Builder *self, guint32 junction, guint32 *stack)
{
  guint32 *component = self->component;
  guint32 busiest = junction;
  guint depth = 0;

  component[junction] = self->n_components;
  for (stack[depth++] = junction; depth > 0;) {
    const guint32 at = stack[--depth];

    if (count_edges (&self->outward, at) > count_edges (&self->outward, busiest))
      busiest = at;
    for (int inward = 0; inward < 2; inward++) {
      const Edges *edges = inward ? &self->inward : &self->outward;

      for (const Edge *edge = edges->edges + edges->first[at]; edge < edges->edges + edges->first[at + 1];
           edge++) {
        if (component[edge->head] == WF_NO_SLOT) {
          component[edge->head] = self->n_components;
          stack[depth++] = edge->head;
        }
      }
    }
  }
  self->latest[self->n_components++] = busiest;
}

static void
find_components (Builder *self)
{
  g_autofree guint32 *stack = g_new (guint32, self->n_junctions + 1);

  memset (self->component, 0xff, self->n_junctions * sizeof (guint32));
  for (guint32 junction = 0; junction < self->n_junctions; junction++) {
    if (self->component[junction] == WF_NO_SLOT)
      add_component (self, junction, stack);
  }
}

static void
run_dijkstra (Builder *self, const Edges *edges, guint32 *units)
{
  for (guint32 junction = 0; junction < self->n_junctions; junction++)
    units[junction] = FARTHEST;
  for (guint component = 0; component < self->n_components; component++) {
    units[self->latest[component]] = 0;
    wf_heap_push (&self->queue, 0, self->latest[component]);
    while (self->queue.length > 0) {
      const WfHeapEntry entry = wf_heap_pop (&self->queue);
      const guint32 at = entry.item;

      if (entry.key > units[at])
        continue;
      for (const Edge *edge = edges->edges + edges->first[at]; edge < edges->edges + edges->first[at + 1];
           edge++) {
        if (units[at] + edge->units >= units[edge->head])
          continue;
        units[edge->head] = units[at] + edge->units;

        /* A dead end leads only back, so it need not be queued. */
        if (count_edges (edges, edge->head) > 1 || edges->edges[edges->first[edge->head]].head != at)
          wf_heap_push (&self->queue, units[edge->head], edge->head);
      }
    }
  }
}

/* Each component's next landmark is its junction furthest from the earlier ones. */
static void
choose_next_landmarks (Builder *self, gboolean afresh)
{
  for (guint32 junction = 0; junction < self->n_junctions; junction++) {
    const gboolean returns = self->out[junction] < FARTHEST && self->in[junction] < FARTHEST;
    const guint32 round_trip = returns ? self->out[junction] + self->in[junction] : 0;

    self->remoteness[junction] = afresh ? round_trip : MIN (self->remoteness[junction], round_trip);
  }
  for (guint32 junction = 0; junction < self->n_junctions; junction++) {
    guint32 *landmark = &self->latest[self->component[junction]];

    if (self->remoteness[junction] > self->remoteness[*landmark])
      *landmark = junction;
  }
}

static gboolean
fill_rows (Builder *self, const WfProgress *progress)
{
  /* Round -1 is not stored. It only finds a junction at the edge of each component. */
  for (int landmark = -1; landmark < WF_N_LANDMARKS; landmark++) {
    if (wf_progress_cancelled (progress, NULL))
      return FALSE;
    run_dijkstra (self, &self->outward, self->out);
    run_dijkstra (self, &self->inward, self->in);
    for (guint32 junction = 0; landmark >= 0 && junction < self->n_junctions; junction++) {
      float *columns = &self->landmarks->rows[junction].columns[2 * (gsize) landmark];

      columns[0] = (float) self->out[junction];
      columns[1] = (float) (FARTHEST - self->in[junction]);
    }
    choose_next_landmarks (self, landmark <= 0);
  }
  return TRUE;
}

WfAltLandmarks *
wf_alt_landmarks_new (WfArcList graph, const WfProgress *progress)
{
  const gsize n = graph.n_junctions;
  g_autofree guint32 *scratch = g_new0 (guint32, 5 * n + 1);
  WfAltLandmarks *self = g_new (WfAltLandmarks, 1);

  *self = (WfAltLandmarks){
    choose_unit (graph),
    g_aligned_alloc (n + 1, sizeof (WfLandmarkRow), _Alignof(WfLandmarkRow)),
  };

  Builder builder = {
    .landmarks = self,
    .n_junctions = (guint) n,
    .outward = list_edges (self, graph, FALSE),
    .inward = list_edges (self, graph, TRUE),
    .latest = scratch,
    .out = scratch + n,
    .in = scratch + 2 * n,
    .remoteness = scratch + 3 * n,
    .component = scratch + 4 * n,
  };

  find_components (&builder);
  if (!fill_rows (&builder, progress))
    g_clear_pointer (&self, wf_alt_landmarks_free);
  wf_heap_clear (&builder.queue);
  g_free (builder.outward.first);
  g_free (builder.outward.edges);
  g_free (builder.inward.first);
  g_free (builder.inward.edges);
  return self;
}

void
wf_alt_landmarks_free (WfAltLandmarks *self)
{
  g_aligned_free (self->rows);
  g_free (self);
}

void
wf_alt_landmarks_clear_goal (WfLandmarkRow *goal)
{
  for (int i = 0; i < WF_N_LANDMARK_COLUMNS; i++)
    goal->columns[i] = FARTHEST;
}

void
wf_alt_landmarks_add_to_goal (const WfAltLandmarks *self, WfLandmarkRow *goal, guint32 junction, double cost)
{
  const float units = (float) to_units (self, cost);

  for (int i = 0; i < WF_N_LANDMARK_COLUMNS; i++)
    goal->columns[i] = MIN (goal->columns[i], self->rows[junction].columns[i] + units);
}
