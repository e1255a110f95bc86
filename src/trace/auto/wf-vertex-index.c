#include "trace/auto/wf-vertex-index.h"

#define SQUARE_SIDE 16

static int
get_square (double position, int n_squares)
{
  return (int) CLAMP (position / SQUARE_SIDE, 0, n_squares - 1);
}

void
wf_vertex_index_init (WfVertexIndex *self, const WfSkeleton *skeleton)
{
  self->skeleton = skeleton;
  self->columns = skeleton->walkable->width / SQUARE_SIDE + 1;
  self->rows = skeleton->walkable->height / SQUARE_SIDE + 1;
  self->first = g_new0 (guint32, (gsize) self->columns * self->rows);
  self->next = WF_ARRAY_NEW (guint32);
}

void
wf_vertex_index_clear (WfVertexIndex *self)
{
  g_clear_pointer (&self->first, g_free);
  g_clear_pointer (&self->next, g_array_unref);
}

void
wf_vertex_index_add (WfVertexIndex *self, guint32 vertex)
{
  const WfVertex *at = wf_skeleton_get (self->skeleton, vertex);
  guint32 *first =
      &self->first[get_square (at->y, self->rows) * self->columns + get_square (at->x, self->columns)];

  g_array_set_size (self->next, self->skeleton->vertices->len);
  g_array_index (self->next, guint32, vertex) = *first;
  *first = vertex + 1;
}

void
wf_vertex_index_find (const WfVertexIndex *self, WfPoint centre, double radius, GArray *found)
{
  const int left = get_square (centre.x - radius, self->columns),
            right = get_square (centre.x + radius, self->columns);
  const int top = get_square (centre.y - radius, self->rows),
            bottom = get_square (centre.y + radius, self->rows);

  g_array_set_size (found, 0);
  for (int row = top; row <= bottom; row++) {
    for (int column = left; column <= right; column++) {
      for (guint32 entry = self->first[row * self->columns + column]; entry != 0;) {
        const guint32 vertex = entry - 1;

        if (wf_point_distance (centre, wf_skeleton_get_point (self->skeleton, vertex)) <= radius)
          g_array_append_val (found, vertex);
        entry = g_array_index (self->next, guint32, vertex);
      }
    }
  }
}
