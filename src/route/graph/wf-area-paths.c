#include "route/graph/wf-area-paths.h"

#include "base/wf-array.h"
#include "base/wf-cow-array.h"
#include "base/wf-heap.h"
#include "route/graph/wf-area-visibility.h"

/* A door this near the edge was meant to be on it, and only rounding put it outside. */
#define ON_EDGE 0.05

/* Of two paths that are equally long the first one found stays, because it has no needless bend. */
#define ROUNDING 1e-12

typedef struct {
  WfAreaPaths *paths;
  const WfArea *area;
  guint n_doors;
  WfPoint *entries;     /* By door: where it meets the area. */
  guint32 *entry_point; /* By door: the index of that in `points`. */
  gboolean *is_joined;  /* By pair of doors. */
  GHashTable *known;    /* The lines so far. */
  const WfProgress *progress;
} Builder;

typedef struct {
  WfPoint at;
  GArray *in_sight; /* Of guint32. */
  guint32 point;    /* Its index in `points`, once a path has used it. */
  double distance;
  guint32 parent;
} Vertex;

/* A door inside a corner's clearance cannot lie on a tangent, so it is exempt. */
static gboolean
may_turn_at (const WfBend *bend, WfPoint other, gboolean other_is_door)
{
  return wf_bend_is_tangent (bend, other) || (other_is_door && wf_point_distance (other, bend->pivot) <
                                                                   wf_point_distance (bend->at, bend->pivot));
}

/* Builds the visibility graph, whose vertices are the doors and then the bends. FALSE if cancelled. */
static gboolean
connect_vertices (const Builder *self, const WfAreaVisibility *visibility, Vertex *vertices)
{
  const WfBend *bends = WF_ARRAY_DATA (WfBend, wf_area_visibility_get_bends (visibility));
  const guint n_doors = self->n_doors;

  for (guint32 a = 0; a < n_doors + wf_area_visibility_get_bends (visibility)->len; a++) {
    const WfPoint at = a < n_doors ? self->entries[a] : bends[a - n_doors].at;

    if (wf_progress_cancelled (self->progress, NULL))
      return FALSE;
    vertices[a] = (Vertex){ at, WF_ARRAY_NEW (guint32), a < n_doors ? self->entry_point[a] : WF_NO_SLOT };
    for (guint32 b = 0; b < a; b++) {
      if ((a < n_doors || may_turn_at (&bends[a - n_doors], vertices[b].at, b < n_doors)) &&
          (b < n_doors || may_turn_at (&bends[b - n_doors], at, FALSE)) &&
          wf_area_visibility_admits_line (visibility, at, vertices[b].at)) {
        g_array_append_val (vertices[a].in_sight, b);
        g_array_append_val (vertices[b].in_sight, a);
      }
    }
  }
  return TRUE;
}

/* Paths do not pass through other doors, which might stand inside a corner's clearance. */
static void
run_dijkstra (Vertex *vertices, guint n_vertices, guint n_doors, guint32 door)
{
  g_auto (WfHeap) queue = { 0 };

  for (guint i = 0; i < n_vertices; i++)
    vertices[i].distance = i == door ? 0 : INFINITY;
  for (wf_heap_push (&queue, 0, door); queue.length > 0;) {
    const WfHeapEntry entry = wf_heap_pop (&queue);
    const Vertex *here = &vertices[entry.item];

    if (entry.key > here->distance)
      continue;
    g_assert (here->in_sight != NULL);
    WF_ARRAY_FOREACH (const guint32, next, here->in_sight) {
      const double distance = here->distance + wf_point_distance (here->at, vertices[*next].at);

      if (distance >= vertices[*next].distance * (1 - ROUNDING))
        continue;
      vertices[*next].distance = distance;
      vertices[*next].parent = entry.item;
      if (*next >= n_doors)
        wf_heap_push (&queue, distance, *next);
    }
  }
}

static guint32
add_point (const Builder *self, WfPoint at)
{
  g_array_append_val (self->paths->points, at);
  return self->paths->points->len - 1;
}

static void
add_line (const Builder *self, guint32 a, guint32 b)
{
  const WfLine line = { MIN (a, b), MAX (a, b) };

  if (g_hash_table_add (self->known, GSIZE_TO_POINTER ((gsize) line.to * line.to + line.from)))
    g_array_append_val (self->paths->lines, line);
}

static void
keep_path (const Builder *self, Vertex *vertices, guint32 from, guint32 to)
{
  for (guint32 at = to; at != from; at = vertices[at].parent) {
    Vertex *before = &vertices[vertices[at].parent];

    if (before->point == WF_NO_SLOT)
      before->point = add_point (self, before->at);
    add_line (self, before->point, vertices[at].point);
  }
}

/* Joins the doors that are not yet joined, and says whether that was all of them. The answer means nothing
 * once it is cancelled. */
static gboolean
join_doors (const Builder *self, double clearance)
{
  g_autoptr (WfAreaVisibility) visibility = wf_area_visibility_new (self->area, clearance, self->progress);
  const guint n_vertices = self->n_doors + wf_area_visibility_get_bends (visibility)->len;
  g_autofree Vertex *vertices = g_new0 (Vertex, n_vertices);
  const gboolean is_connected = connect_vertices (self, visibility, vertices);
  gboolean all = TRUE;

  for (guint32 from = 0;
       is_connected && from + 1 < self->n_doors && !wf_progress_cancelled (self->progress, NULL); from++) {
    run_dijkstra (vertices, n_vertices, self->n_doors, from);
    for (guint32 to = from + 1; to < self->n_doors; to++) {
      gboolean *is_joined = &self->is_joined[(gsize) from * self->n_doors + to];

      if (!*is_joined && isfinite (vertices[to].distance)) {
        keep_path (self, vertices, from, to);
        *is_joined = TRUE;
      }
      all = all && *is_joined;
    }
  }
  for (guint i = 0; i < n_vertices; i++)
    g_clear_pointer (&vertices[i].in_sight, g_array_unref);
  return all;
}

static void
add_entry (const Builder *self, guint32 door, WfPoint at)
{
  self->entries[door] = wf_area_holds (self->area, at, 0) ? at : wf_area_project_to_edge (self->area, at);
  self->entry_point[door] = door;
  if (wf_point_distance (at, self->entries[door]) > ON_EDGE) {
    self->entry_point[door] = add_point (self, self->entries[door]);
    add_line (self, door, self->entry_point[door]);
  }
}

WfAreaPaths *
wf_area_paths_new (const WfAreaShape *shape, const WfPoint *doors, guint n_doors, const WfProgress *progress)
{
  const WfArea area = { .outline = shape->outline, .holes = shape->holes };
  WfAreaPaths *self = g_atomic_rc_box_new0 (WfAreaPaths);

  self->points = g_array_append_vals (WF_ARRAY_NEW (WfPoint), doors, n_doors);
  self->lines = WF_ARRAY_NEW (WfLine);
  self->is_too_complex = n_doors > WF_AREA_MAX_DOORS || wf_area_count_corners (&area) > WF_AREA_MAX_CORNERS;
  if (self->is_too_complex || n_doors < 2)
    return self;

  g_autofree WfPoint *entries = g_new0 (WfPoint, n_doors);
  g_autofree guint32 *entry_point = g_new0 (guint32, n_doors);
  g_autofree gboolean *is_joined = g_new0 (gboolean, (gsize) n_doors * n_doors);
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  const Builder builder = { self, &area, n_doors, entries, entry_point, is_joined, known, progress };

  for (guint32 door = 0; door < n_doors; door++)
    add_entry (&builder, door, doors[door]);

  /* Doors that cannot be joined with clearance are joined without, so clearance never blocks a route. */
  self->is_divided =
      !(shape->clearance > 0 && join_doors (&builder, shape->clearance)) && !join_doors (&builder, 0);
  if (wf_progress_cancelled (progress, NULL))
    g_clear_pointer (&self, wf_area_paths_unref);
  return self;
}

WfAreaPaths *
wf_area_paths_ref (WfAreaPaths *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
paths_clear (gpointer data)
{
  WfAreaPaths *self = data;

  g_array_unref (self->lines);
  g_array_unref (self->points);
}

void
wf_area_paths_unref (WfAreaPaths *self)
{
  g_atomic_rc_box_release_full (self, paths_clear);
}
