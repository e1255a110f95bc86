#include "check/network/wf-dominators.h"

#include "base/wf-array.h"

/* The working state of one vertex. Vertices are numbered in the order of a depth-first search. */
typedef struct {
  guint32 semi;
  guint32 dominator;
  guint32 ancestor; /* Its parent in the forest of processed vertices. */
  guint32 lowest;   /* The vertex with the lowest `semi` on the path to `ancestor`. */
  guint32 below;    /* The next vertex down, while a path is compressed. */
  guint32 bucket, next_in_bucket;
} Vertex;

static guint32
find_lowest (Vertex *vertices, guint32 start)
{
  guint32 at = start;

  if (vertices[start].ancestor == WF_NO_VERTEX)
    return start;
  for (; vertices[vertices[at].ancestor].ancestor != WF_NO_VERTEX; at = vertices[at].ancestor)
    vertices[vertices[at].ancestor].below = at;
  for (; at != start; at = vertices[at].below) {
    Vertex *child = &vertices[vertices[at].below];

    if (vertices[vertices[at].lowest].semi < vertices[child->lowest].semi)
      child->lowest = vertices[at].lowest;
    child->ancestor = vertices[at].ancestor;
  }
  return vertices[start].lowest;
}

static void
empty_bucket (Vertex *vertices, guint32 owner)
{
  for (guint32 i = vertices[owner].bucket; i != WF_NO_VERTEX; i = vertices[i].next_in_bucket) {
    const guint32 lowest = find_lowest (vertices, i);

    vertices[i].dominator = vertices[lowest].semi < vertices[i].semi ? lowest : owner;
  }
  vertices[owner].bucket = WF_NO_VERTEX;
}

static void
find_nearest (const WfDepthFirst *search, guint32 *nearest)
{
  const WfSense back = search->sense == WF_ALONG_ARROWS ? WF_AGAINST_ARROWS : WF_ALONG_ARROWS;
  const guint32 *first = search->graph->first[back];
  g_autofree guint32 *ranks = wf_indices_new (search->graph->n_vertices);
  g_autofree Vertex *vertices = g_new0 (Vertex, search->n_visited);

  for (guint32 i = 0; i < search->n_visited; i++) {
    ranks[search->entered[i]] = i;
    vertices[i] = (Vertex){ .semi = i, .ancestor = WF_NO_VERTEX, .lowest = i, .bucket = WF_NO_VERTEX };
  }
  for (guint32 i = search->n_visited; i-- > 1;) {
    const guint32 own = search->entered[i];
    Vertex *vertex = &vertices[i];

    for (guint32 arrow = first[own]; arrow < first[own + 1]; arrow++) {
      const guint32 before = ranks[search->graph->neighbours[back][arrow]];
      const guint32 semi = before != WF_NO_VERTEX ? vertices[find_lowest (vertices, before)].semi : i;

      vertex->semi = MIN (vertex->semi, semi);
    }
    vertex->next_in_bucket = vertices[vertex->semi].bucket;
    vertices[vertex->semi].bucket = i;
    vertex->ancestor = ranks[search->parent[own]];
    empty_bucket (vertices, vertex->ancestor);
  }
  for (guint32 i = 1; i < search->n_visited; i++) {
    if (vertices[i].dominator != vertices[i].semi)
      vertices[i].dominator = vertices[vertices[i].dominator].dominator;
    nearest[search->entered[i]] = search->entered[vertices[i].dominator];
  }
}

/* The search enters a dominator before anything that it dominates. */
static void
lay_out_tree (WfDominators *self, const WfDepthFirst *search)
{
  g_autofree guint32 *n_laid = g_new0 (guint32, search->graph->n_vertices);

  for (guint i = search->n_visited; i-- > 0;) {
    const guint32 vertex = search->entered[i];

    self->size[vertex]++;
    if (i > 0)
      self->size[self->nearest[vertex]] += self->size[vertex];
  }
  for (guint i = 1; i < search->n_visited; i++) {
    const guint32 vertex = search->entered[i];
    const guint32 above = self->nearest[vertex];

    self->start[vertex] = self->start[above] + 1 + n_laid[above];
    n_laid[above] += self->size[vertex];
  }
}

WfDominators *
wf_dominators_new (const WfDigraph *graph, WfSense sense, guint32 root)
{
  g_autoptr (WfDepthFirst) search = wf_depth_first_new (graph, sense);
  WfDominators *self = g_new (WfDominators, 1);

  self->nearest = wf_indices_new (graph->n_vertices);
  self->start = g_new0 (guint32, graph->n_vertices);
  self->size = g_new0 (guint32, graph->n_vertices);
  wf_depth_first_explore (search, root);
  find_nearest (search, self->nearest);
  lay_out_tree (self, search);
  return self;
}

void
wf_dominators_free (WfDominators *self)
{
  g_free (self->nearest);
  g_free (self->start);
  g_free (self->size);
  g_free (self);
}
