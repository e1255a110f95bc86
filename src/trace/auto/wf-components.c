#include "trace/auto/wf-components.h"

static void
add_component (WfComponents *self, const WfSkeleton *skeleton, guint32 start, GArray *pending)
{
  double length = 0, area = 0;

  self->of_vertex[start] = self->components->len;
  g_array_append_val (pending, start);
  while (pending->len > 0 && !wf_skeleton_is_cancelled (skeleton)) {
    const WfVertex *vertex = wf_skeleton_get (skeleton, WF_ARRAY_LAST (guint32, pending));

    g_array_set_size (pending, pending->len - 1);
    for (guint slot = 0; slot < vertex->degree; slot++) {
      const guint32 next = vertex->next[slot];
      const double step =
          wf_point_distance (wf_vertex_get_point (vertex), wf_skeleton_get_point (skeleton, next));

      length += step / 2;
      area += step * vertex->radius;
      if (self->of_vertex[next] == 0) {
        self->of_vertex[next] = self->components->len;
        g_array_append_val (pending, next);
      }
    }
  }

  const WfComponent component = { (float) length, (float) area };

  g_array_append_val (self->components, component);
}

/* Component 0 is empty, and holds the vertices that have been removed. */
void
wf_components_init (WfComponents *self, const WfSkeleton *skeleton)
{
  g_autoptr (GArray) pending = WF_ARRAY_NEW (guint32);

  self->of_vertex = g_new0 (guint32, skeleton->vertices->len + 1);
  self->components = g_array_set_size (WF_ARRAY_NEW (WfComponent), 1);
  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree > 0 && self->of_vertex[i] == 0 &&
        !wf_skeleton_is_cancelled (skeleton))
      add_component (self, skeleton, i, pending);
  }
}

void
wf_components_clear (WfComponents *self)
{
  g_clear_pointer (&self->of_vertex, g_free);
  g_clear_pointer (&self->components, g_array_unref);
}
