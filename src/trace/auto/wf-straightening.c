#include "trace/auto/wf-straightening.h"

#include "base/wf-number.h"
#include "base/wf-union-find.h"
#include "trace/auto/wf-proposed-link.h"
#include "trace/auto/wf-transect.h"
#include "trace/pixels/wf-mask.h"

/* A link may stray from the centre line by this many cells plus this share of the path's radius. */
#define STRAY_CELLS 1.5
#define STRAY_RADII 0.27
#define MIN_STRAY_CELLS 2.5 /* A link that strays less is never split to avoid an obstacle. */

/* Two forks are one junction if they are nearer than this share of the sum of their radii. */
#define SAME_JUNCTION 0.75

/* A path is pinched, as by a tree at its side, where it has less than this share of its median radius. A
 * pinch is skipped if it is no more than MAX_PINCH_RADII radii long. */
#define PINCHED 0.85
#define MAX_PINCH_RADII 14

#define NO_POINT G_MAXUINT

/* A point where chains end or meet: one vertex, or several that are close together. */
typedef struct {
  WfPoint sum;
  guint n_vertices;
  double radius;
  guint point; /* An index into the output's points, or NO_POINT until it is needed. */
} Junction;

typedef struct {
  guint32 start;
  guint slot;
  guint from, to; /* Indexes into the junctions. */
  double length;
} Line;

typedef struct {
  const WfSkeleton *skeleton;
  GArray *points, *links;
  GArray *junctions, *lines;
  guint32 *junction_of; /* For each vertex, its junction plus 1, or 0 if it has none. */
  guint32 *merged;      /* A union-find forest over the junctions. */
  GHashTable *direct;   /* The pairs of points with a link between them and no bend. */
  GArray *chain, *polyline;
} Straightener;

static guint
ensure_junction (Straightener *self, guint32 vertex)
{
  if (self->junction_of[vertex] == 0) {
    const WfVertex *at = wf_skeleton_get (self->skeleton, vertex);
    const Junction junction = { wf_vertex_get_point (at), 1, at->radius, NO_POINT };

    self->junction_of[vertex] = g_array_append_val (self->junctions, junction)->len;
  }
  return self->junction_of[vertex] - 1;
}

static void
add_lines_from (Straightener *self, guint32 start, guint8 *visited)
{
  const WfVertex *vertex = wf_skeleton_get (self->skeleton, start);

  visited[start] = TRUE;
  for (guint slot = 0; slot < vertex->degree; slot++) {
    if (visited[vertex->next[slot]])
      continue;

    Line line = { start, slot, .length = wf_skeleton_list_chain (self->skeleton, start, slot, self->chain) };

    for (guint i = 1; i + 1 < self->chain->len; i++)
      visited[g_array_index (self->chain, guint32, i)] = TRUE;
    line.from = ensure_junction (self, start);
    line.to = ensure_junction (self, WF_ARRAY_LAST (guint32, self->chain));
    g_array_append_val (self->lines, line);
  }
}

static void
find_lines (Straightener *self)
{
  const guint n_vertices = self->skeleton->vertices->len;
  g_autofree guint8 *visited = g_new0 (guint8, n_vertices + 1);

  for (guint32 i = 0; i < n_vertices; i++) {
    if (wf_skeleton_get (self->skeleton, i)->degree != 2)
      add_lines_from (self, i, visited);
  }
  /* The remaining vertices are on rings that have no fork. */
  for (guint32 i = 0; i < n_vertices; i++) {
    if (!visited[i])
      add_lines_from (self, i, visited);
  }
}

static Junction *
get_junction (const Straightener *self, guint index)
{
  return &g_array_index (self->junctions, Junction, wf_union_find_find (self->merged, index));
}

static WfPoint
get_centre (const Junction *junction)
{
  return wf_point_scale (junction->sum, 1.0 / junction->n_vertices);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const Line *first = a, *second = b;

  return wf_number_compare (&first->length, &second->length);
}

/* Thinning turns a crossing into two forks with a short line between them. */
static void
merge_junctions (Straightener *self)
{
  const double farthest = 2 * wf_mask_get_occluder_size (self->skeleton->walkable);

  g_array_sort (self->lines, compare_lines);
  WF_ARRAY_FOREACH (Line, line, self->lines) {
    const Junction *a = get_junction (self, line->from), *b = get_junction (self, line->to);
    const double apart = MAX (line->length, wf_point_distance (get_centre (a), get_centre (b)));

    if (a != b && apart <= MIN (SAME_JUNCTION * (a->radius + b->radius) + 1, farthest)) {
      const Junction both = { wf_point_add (a->sum, b->sum), a->n_vertices + b->n_vertices,
                              MAX (a->radius, b->radius), NO_POINT };

      wf_union_find_unite (self->merged, line->from, line->to);
      *get_junction (self, line->from) = both;
    }
  }
}

static WfPoint
get_along (const Straightener *self, guint index)
{
  return wf_vertex_get_point (wf_skeleton_get_along (self->skeleton, self->chain, index));
}

static gboolean
is_clear (const Straightener *self, WfPoint from, WfPoint to)
{
  const WfTransect transect = wf_transect_measure (self->skeleton->walkable, from, to);

  return !transect.forbidden && !wf_transect_is_bare (transect) &&
         transect.blocked <= 1.5 * wf_mask_get_occluder_size (self->skeleton->walkable);
}

/* Whether the chain can go straight from @first to @last, under the occluder that pushed the centre line
 * aside. */
static gboolean
may_skip (const Straightener *self, guint first, guint last, double radius)
{
  const WfPoint from = get_along (self, first), to = get_along (self, last);

  if (last - first > MAX_PINCH_RADII * radius)
    return FALSE;
  for (guint i = first + 1; i < last; i++) {
    if (wf_segment_distance (from, to, get_along (self, i)) > 1.5 * radius)
      return FALSE;
  }
  return is_clear (self, from, to);
}

/* Copies the chain's points into `polyline`, except where the centre line is known to swerve: inside a
 * junction, and where a tree or a label hides one side of the path. */
static void
build_polyline (Straightener *self, const Junction *from, const Junction *to, double radius)
{
  const WfPoint start = get_centre (from), finish = get_centre (to);
  const guint last = self->chain->len - 1;
  guint pinch_end = 0;

  g_array_set_size (self->polyline, 0);
  g_array_append_val (self->polyline, start);
  for (guint i = 1; i < last; i++) {
    if (i > pinch_end) {
      for (pinch_end = i; pinch_end < last;) {
        if (wf_skeleton_get_along (self->skeleton, self->chain, pinch_end)->radius >= PINCHED * radius - 0.5)
          break;
        pinch_end++;
      }
      if (pinch_end > i && may_skip (self, i - 1, pinch_end, radius))
        i = pinch_end;
    }

    const WfPoint at = get_along (self, i);

    if (i < last && wf_point_distance (at, start) > from->radius &&
        wf_point_distance (at, finish) > to->radius)
      g_array_append_val (self->polyline, at);
  }
  g_array_append_val (self->polyline, finish);
}

/* On a wide path the tolerance is large, so a simplified link may cut through an obstacle where the path
 * narrows. This keeps more points until none does. */
static void
keep_clear (const Straightener *self, gboolean *keep)
{
  const WfPoint *polyline = WF_ARRAY_DATA (WfPoint, self->polyline);

  for (guint first = 0; first + 1 < self->polyline->len;) {
    guint last = first + 1, farthest = first;
    double stray = MIN_STRAY_CELLS;

    while (!keep[last])
      last++;
    for (guint i = first + 1; i < last; i++) {
      if (wf_segment_distance (polyline[first], polyline[last], polyline[i]) > stray) {
        stray = wf_segment_distance (polyline[first], polyline[last], polyline[i]);
        farthest = i;
      }
    }
    if (farthest != first && !is_clear (self, polyline[first], polyline[last]))
      keep[farthest] = TRUE;
    else
      first = last;
  }
}

static guint
add_point (Straightener *self, WfPoint at)
{
  const WfPoint point = wf_point_scale (at, self->skeleton->walkable->cell_size);

  return g_array_append_val (self->points, point)->len - 1;
}

static guint
ensure_point (Straightener *self, Junction *junction)
{
  if (junction->point == NO_POINT)
    junction->point = add_point (self, get_centre (junction));
  return junction->point;
}

/* Records a link without bends between two points. Returns FALSE if they have one already. */
static gboolean
claim_direct_link (Straightener *self, guint a, guint b)
{
  const gint64 pair = (gint64) MIN (a, b) * self->skeleton->vertices->len + MAX (a, b);

  return g_hash_table_add (self->direct, g_memdup2 (&pair, sizeof pair));
}

static void
add_links (Straightener *self, const Line *line)
{
  Junction *from = get_junction (self, line->from), *to = get_junction (self, line->to);

  wf_skeleton_list_chain (self->skeleton, line->start, line->slot, self->chain);

  const double radius = wf_skeleton_get_median_radius (self->skeleton, self->chain, self->chain->len);

  build_polyline (self, from, to, radius);

  const WfPoint *polyline = WF_ARRAY_DATA (WfPoint, self->polyline);
  const guint last = self->polyline->len - 1;
  g_autofree gboolean *keep = g_new0 (gboolean, last + 1);
  guint n_bends = 0;

  wf_polyline_simplify (polyline, last + 1, STRAY_CELLS + STRAY_RADII * radius, keep);
  keep_clear (self, keep);
  for (guint i = 1; i < last; i++)
    n_bends += keep[i] != FALSE;
  if (from == to && n_bends < 2)
    return;

  WfProposedLink link = { .to = ensure_point (self, from) };

  if (n_bends == 0 && !claim_direct_link (self, link.to, ensure_point (self, to)))
    return;
  for (guint i = 1; i <= last; i++) {
    if (keep[i]) {
      link = (WfProposedLink){ link.to, i < last ? add_point (self, polyline[i]) : ensure_point (self, to) };
      g_array_append_val (self->links, link);
    }
  }
}

void
wf_straightening_apply (const WfSkeleton *skeleton, GArray *points, GArray *links)
{
  g_autoptr (GArray) junctions = WF_ARRAY_NEW (Junction);
  g_autoptr (GArray) lines = WF_ARRAY_NEW (Line);
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) polyline = WF_ARRAY_NEW (WfPoint);
  g_autoptr (GHashTable) direct = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree guint32 *junction_of = g_new0 (guint32, skeleton->vertices->len + 1);
  Straightener self = {
    skeleton, points, links, junctions, lines, junction_of, NULL, direct, chain, polyline
  };

  find_lines (&self);

  g_autofree guint32 *merged = wf_union_find_new (junctions->len);

  self.merged = merged;
  merge_junctions (&self);
  for (guint i = 0; i < lines->len && !wf_skeleton_is_cancelled (skeleton); i++)
    add_links (&self, &g_array_index (lines, Line, i));
}
