#pragma once

#include "trace/auto/wf-skeleton.h"

/* Finds some of a skeleton's joints by where they are. */
typedef struct {
  const WfSkeleton *skeleton;
  int columns, rows;
  guint32 *first; /* For each square: 1 more than its first joint, or 0. */
  GArray *next;   /* The same for the one after each joint. */
} WfVertexIndex;

/* It starts empty. */
void wf_vertex_index_init (WfVertexIndex *self, const WfSkeleton *skeleton);
void wf_vertex_index_clear (WfVertexIndex *self);

void wf_vertex_index_add (WfVertexIndex *self, guint32 vertex);

/* Fills @found, of guint32. */
void wf_vertex_index_find (const WfVertexIndex *self, WfPoint centre, double radius, GArray *found);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfVertexIndex, wf_vertex_index_clear)
