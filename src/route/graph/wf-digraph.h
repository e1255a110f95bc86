#pragma once

/* An unweighted directed graph as adjacency arrays, with depth-first search and strongly connected
 * components. Vertices are the numbers below `n_vertices`, and an arrow is a directed edge. */

#include <glib.h>

#define WF_NO_VERTEX G_MAXUINT32

typedef enum {
  WF_ALONG_ARROWS,
  WF_AGAINST_ARROWS,
} WfSense;

#define WF_N_SENSES (WF_AGAINST_ARROWS + 1)

typedef struct {
  guint32 tail, head;
} WfArrow;

typedef struct {
  guint n_vertices;
  guint32 *first[WF_N_SENSES]; /* By vertex, plus one for the end: where its neighbours start. */
  guint32 *neighbours[WF_N_SENSES];
} WfDigraph;

typedef struct {
  const guint32 *vertices;
  guint n;
} WfVertices;

/* A depth-first search, which may go on from one root after another. */
typedef struct {
  const WfDigraph *graph;
  WfSense sense;
  guint32 *parent; /* A root is its own parent, and an unvisited vertex has WF_NO_VERTEX. */
  guint32 *cursor;
  guint32 *entered, *left; /* The vertices in preorder and in postorder. */
  guint n_visited;
} WfDepthFirst;

/* Adds an arrow for a link, and the opposite one unless it is one-way. */
void wf_arrows_add (GArray *arrows, guint32 tail, guint32 head, gboolean oneway);

/* @arrows is of WfArrow. */
WfDigraph *wf_digraph_new (guint n_vertices, const GArray *arrows);
void wf_digraph_free (WfDigraph *self);

static inline WfVertices
wf_digraph_get_neighbours (const WfDigraph *self, WfSense sense, guint32 vertex)
{
  const guint32 *first = &self->first[sense][vertex];

  return (WfVertices){ self->neighbours[sense] + first[0], first[1] - first[0] };
}

/* By vertex: a representative of its strongly connected component. */
guint32 *wf_digraph_find_components (const WfDigraph *self);

WfDepthFirst *wf_depth_first_new (const WfDigraph *graph, WfSense sense);
void wf_depth_first_free (WfDepthFirst *self);
void wf_depth_first_explore (WfDepthFirst *self, guint32 root);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfDigraph, wf_digraph_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfDepthFirst, wf_depth_first_free)
