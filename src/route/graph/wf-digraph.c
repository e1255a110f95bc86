#include "route/graph/wf-digraph.h"

#include "base/wf-array.h"

void
wf_arrows_add (GArray *arrows, guint32 tail, guint32 head, gboolean oneway)
{
  const WfArrow both[] = { { tail, head }, { head, tail } };

  g_array_append_vals (arrows, both, oneway ? 1 : 2);
}

static void
list_neighbours (WfDigraph *self, WfSense sense, const GArray *arrows)
{
  const gboolean along = sense == WF_ALONG_ARROWS;
  guint32 *first = g_new0 (guint32, self->n_vertices + 2);
  guint32 *neighbours = g_new (guint32, arrows->len + 1);

  WF_ARRAY_FOREACH (const WfArrow, arrow, arrows)
    first[(along ? arrow->tail : arrow->head) + 2]++;
  for (guint i = 2; i < self->n_vertices + 2; i++)
    first[i] += first[i - 1];
  WF_ARRAY_FOREACH (const WfArrow, arrow, arrows)
    neighbours[first[(along ? arrow->tail : arrow->head) + 1]++] = along ? arrow->head : arrow->tail;
  self->first[sense] = first;
  self->neighbours[sense] = neighbours;
}

WfDigraph *
wf_digraph_new (guint n_vertices, const GArray *arrows)
{
  WfDigraph *self = g_new0 (WfDigraph, 1);

  self->n_vertices = n_vertices;
  for (WfSense sense = 0; sense < WF_N_SENSES; sense++)
    list_neighbours (self, sense, arrows);
  return self;
}

void
wf_digraph_free (WfDigraph *self)
{
  for (WfSense sense = 0; sense < WF_N_SENSES; sense++) {
    g_free (self->first[sense]);
    g_free (self->neighbours[sense]);
  }
  g_free (self);
}

WfDepthFirst *
wf_depth_first_new (const WfDigraph *graph, WfSense sense)
{
  const guint n = graph->n_vertices;
  WfDepthFirst *self = g_new0 (WfDepthFirst, 1);

  self->graph = graph;
  self->sense = sense;
  self->parent = wf_indices_new (n);
  self->cursor = g_memdup2 (graph->first[sense], (n + 1) * sizeof (guint32));
  self->entered = wf_indices_new (n);
  self->left = wf_indices_new (n);
  return self;
}

void
wf_depth_first_free (WfDepthFirst *self)
{
  g_free (self->parent);
  g_free (self->cursor);
  g_free (self->entered);
  g_free (self->left);
  g_free (self);
}

static guint32
enter (WfDepthFirst *self, guint32 vertex, guint32 parent)
{
  self->parent[vertex] = parent;
  self->entered[self->n_visited++] = vertex;
  return vertex;
}

void
wf_depth_first_explore (WfDepthFirst *self, guint32 root)
{
  const guint32 *first = self->graph->first[self->sense];
  const guint32 *neighbours = self->graph->neighbours[self->sense];
  guint n_left = self->n_visited;

  if (self->parent[root] != WF_NO_VERTEX)
    return;
  for (guint32 at = enter (self, root, root); n_left < self->n_visited;) {
    if (self->cursor[at] == first[at + 1]) {
      self->left[n_left++] = at;
      at = self->parent[at];
      continue;
    }

    const guint32 next = neighbours[self->cursor[at]++];

    if (self->parent[next] == WF_NO_VERTEX)
      at = enter (self, next, at);
  }
}

/* Kosaraju's algorithm. */
guint32 *
wf_digraph_find_components (const WfDigraph *self)
{
  g_autoptr (WfDepthFirst) along = wf_depth_first_new (self, WF_ALONG_ARROWS);
  g_autoptr (WfDepthFirst) against = wf_depth_first_new (self, WF_AGAINST_ARROWS);
  guint32 *components = wf_indices_new (self->n_vertices);

  for (guint32 vertex = 0; vertex < self->n_vertices; vertex++)
    wf_depth_first_explore (along, vertex);
  for (guint i = self->n_vertices; i-- > 0;) {
    const guint n_before = against->n_visited;

    wf_depth_first_explore (against, along->left[i]);
    for (guint met = n_before; met < against->n_visited; met++)
      components[against->entered[met]] = along->left[i];
  }
  return components;
}
