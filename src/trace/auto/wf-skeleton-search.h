#pragma once

/* A breadth-first search of a skeleton that stops at a given depth. Depths are in vertices, of which there is
 * about one for each cell. */

#include "trace/auto/wf-skeleton.h"

typedef struct {
  const WfSkeleton *skeleton;
  GArray *depths;  /* Of guint32, by vertex: counting from 1, or 0 if it was not reached. */
  GArray *reached; /* Of guint32. */
} WfSkeletonSearch;

void wf_skeleton_search_init (WfSkeletonSearch *self, const WfSkeleton *skeleton);
void wf_skeleton_search_clear (WfSkeletonSearch *self);

/* It does not leave @start towards @avoided, which may be WF_SKELETON_NO_VERTEX. */
void wf_skeleton_search_run (WfSkeletonSearch *self, guint32 start, guint32 avoided, double max_depth);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfSkeletonSearch, wf_skeleton_search_clear)

/* Whether the last search reached @vertex within @depth. */
static inline gboolean
wf_skeleton_search_reached (const WfSkeletonSearch *self, guint32 vertex, double depth)
{
  const guint32 found = g_array_index (self->depths, guint32, vertex);

  return found != 0 && found <= depth;
}
