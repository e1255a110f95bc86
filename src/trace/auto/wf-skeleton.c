#include "trace/auto/wf-skeleton.h"

#include "base/wf-number.h"
#include "trace/pixels/wf-distance-transform.h"

#define MAX_SAMPLED_VERTICES 20000

/* Links the vertex of @cell to its neighbours on the left and in the row above. @here and @above point to the
 * vertices of this column in the two rows. A diagonal link is left out where two straight links join the same
 * vertices. */
static void
link_back (WfSkeleton *self, const guint8 *cell, const guint32 *above, const guint32 *here)
{
  const guint8 *up = cell - self->walkable->width;

  if (cell[-1])
    wf_skeleton_link (self, *here, here[-1]);
  if (*up)
    wf_skeleton_link (self, *here, *above);
  for (int side = -1; side <= 1; side += 2) {
    if (up[side] && !*up && !cell[side])
      wf_skeleton_link (self, *here, above[side]);
  }
}

void
wf_skeleton_init (WfSkeleton *self, const WfWalkable *walkable, const guint8 *lines, const guint16 *clearance,
                  const WfProgress *progress)
{
  const gsize width = walkable->width;
  g_autofree guint32 *rows = g_new0 (guint32, 2 * width);

  *self =
      (WfSkeleton){ walkable, progress, walkable->path_width / walkable->cell_size, WF_ARRAY_NEW (WfVertex) };
  for (int y = 1; y < walkable->height && !wf_skeleton_is_cancelled (self); y++) {
    guint32 *here = rows + y % 2 * width;
    const guint32 *above = rows + (y - 1) % 2 * width;

    for (int x = 1; x < walkable->width; x++) {
      const gsize cell = y * width + x;

      if (lines[cell]) {
        here[x] = wf_skeleton_add (self, (WfPoint){ x + 0.5, y + 0.5 },
                                   wf_distance_transform_to_radius (clearance[cell]));
        link_back (self, lines + cell, above + x, here + x);
      }
    }
  }
}

void
wf_skeleton_clear (WfSkeleton *self)
{
  g_clear_pointer (&self->vertices, g_array_unref);
}

guint32
wf_skeleton_add (WfSkeleton *self, WfPoint at, double radius)
{
  const WfVertex vertex = { (float) at.x, (float) at.y, (float) radius };

  g_array_append_val (self->vertices, vertex);
  return self->vertices->len - 1;
}

void
wf_skeleton_link (WfSkeleton *self, guint32 a, guint32 b)
{
  WfVertex *first = wf_skeleton_get (self, a), *second = wf_skeleton_get (self, b);

  g_return_if_fail (first->degree < WF_VERTEX_MAX_DEGREE && second->degree < WF_VERTEX_MAX_DEGREE);

  first->next[first->degree++] = b;
  second->next[second->degree++] = a;
}

void
wf_skeleton_remove (WfSkeleton *self, guint32 vertex)
{
  WfVertex *gone = wf_skeleton_get (self, vertex);

  while (gone->degree > 0) {
    WfVertex *other = wf_skeleton_get (self, gone->next[--gone->degree]);
    guint slot = 0;

    while (other->next[slot] != vertex)
      slot++;
    other->next[slot] = other->next[--other->degree];
  }
}

double
wf_skeleton_list_chain (const WfSkeleton *self, guint32 start, guint slot, GArray *chain)
{
  guint32 before = start, at = wf_skeleton_get (self, start)->next[slot];
  double length = 0;

  g_array_set_size (chain, 0);
  g_array_append_val (chain, start);
  for (;;) {
    const WfVertex *vertex = wf_skeleton_get (self, at);
    const guint32 next = vertex->next[vertex->next[0] == before];

    g_array_append_val (chain, at);
    length += wf_point_distance (wf_vertex_get_point (vertex), wf_skeleton_get_point (self, before));
    if (vertex->degree != 2 || at == start)
      return length;
    before = at;
    at = next;
  }
}

static int
compare_floats (const void *a, const void *b)
{
  return (*(const float *) a > *(const float *) b) - (*(const float *) a < *(const float *) b);
}

double
wf_skeleton_get_median_radius (const WfSkeleton *self, const GArray *chain, guint n_vertices)
{
  float radii[63];
  const guint n_radii = MIN (n_vertices, G_N_ELEMENTS (radii));

  for (gsize i = 0; i < n_radii; i++)
    radii[i] = wf_skeleton_get_along (self, chain, i * n_vertices / n_radii)->radius;
  qsort (radii, n_radii, sizeof *radii, compare_floats);
  return radii[n_radii / 2];
}

double
wf_skeleton_measure_width (const WfSkeleton *self)
{
  g_autoptr (GArray) widths = WF_ARRAY_NEW (WfWeighted);
  const guint step = self->vertices->len / MAX_SAMPLED_VERTICES + 1;

  /* Wide places weigh more, so that the slivers between letters count for little. */
  for (guint32 i = 0; i < self->vertices->len; i += step) {
    const WfVertex *vertex = wf_skeleton_get (self, i);

    if (vertex->degree > 0)
      g_array_append_vals (widths, &(WfWeighted){ 2 * vertex->radius, sqrtf (vertex->radius) }, 1);
  }
  return wf_numbers_find_weighted_median (widths);
}

guint32
wf_skeleton_add_line (WfSkeleton *self, guint32 from, guint32 to, const WfPoint *line, guint n)
{
  for (guint i = 1; i < n; i++) {
    const int n_steps = MAX ((int) round (wf_point_distance (line[i - 1], line[i])), 1);

    for (int step = 1; step <= n_steps; step++) {
      const gboolean is_last = i + 1 == n && step == n_steps && to != WF_SKELETON_NO_VERTEX;
      const guint32 next =
          is_last ? to
                  : wf_skeleton_add (self, wf_point_lerp (line[i - 1], line[i], (double) step / n_steps),
                                     self->path_width / 2);

      wf_skeleton_get (self, next)->on_bridge |= !is_last;
      wf_skeleton_link (self, from, next);
      from = next;
    }
  }
  return from;
}
