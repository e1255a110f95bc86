#pragma once

/* A spatial index of chosen vertices of a skeleton: a uniform grid of squares, each with a linked list. */

#include "trace/auto/wf-skeleton.h"

typedef struct {
  const WfSkeleton *skeleton;
  int columns, rows;
  guint32 *first; /* For each square, its first vertex plus 1, or 0 if it is empty. */
  GArray *next;   /* For each vertex, the next in its square, in the same form. */
} WfVertexIndex;

/* The index starts empty. */
void wf_vertex_index_init (WfVertexIndex *self, const WfSkeleton *skeleton);
void wf_vertex_index_clear (WfVertexIndex *self);

void wf_vertex_index_add (WfVertexIndex *self, guint32 vertex);

/* Fills @found, of guint32, with the indexed vertices within @radius of @centre. */
void wf_vertex_index_find (const WfVertexIndex *self, WfPoint centre, double radius, GArray *found);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfVertexIndex, wf_vertex_index_clear)
