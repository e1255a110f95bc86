#include "trace/auto/wf-skeleton-search.h"

void
wf_skeleton_search_init (WfSkeletonSearch *self, const WfSkeleton *skeleton)
{
  *self = (WfSkeletonSearch){ skeleton, WF_ARRAY_NEW (guint32), WF_ARRAY_NEW (guint32) };
}

void
wf_skeleton_search_clear (WfSkeletonSearch *self)
{
  g_clear_pointer (&self->depths, g_array_unref);
  g_clear_pointer (&self->reached, g_array_unref);
}

void
wf_skeleton_search_run (WfSkeletonSearch *self, guint32 start, guint32 avoided, double max_depth)
{
  guint32 *depths = WF_ARRAY_DATA (guint32, g_array_set_size (self->depths, self->skeleton->vertices->len));

  WF_ARRAY_FOREACH (guint32, vertex, self->reached)
    depths[*vertex] = 0;
  g_array_append_val (g_array_set_size (self->reached, 0), start);
  depths[start] = 1;
  for (guint i = 0; i < self->reached->len; i++) {
    const guint32 at = g_array_index (self->reached, guint32, i);
    const WfVertex *vertex = wf_skeleton_get (self->skeleton, at);

    for (guint slot = 0; slot < vertex->degree && depths[at] <= max_depth; slot++) {
      if (depths[vertex->next[slot]] == 0 && (at != start || vertex->next[slot] != avoided)) {
        depths[vertex->next[slot]] = depths[at] + 1;
        g_array_append_val (self->reached, vertex->next[slot]);
      }
    }
  }
}
