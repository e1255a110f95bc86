#include "trace/auto/wf-joining.h"

#include "base/wf-number.h"
#include "base/wf-union-find.h"
#include "trace/auto/wf-components.h"
#include "trace/auto/wf-cost-field.h"
#include "trace/auto/wf-skeleton-search.h"

/* A way within one component must save a detour this many times its cost, and the second times its length,
 * and the third in path widths besides. Flat colours leave no doubt of where the paths are, so there it joins
 * only separate components. */
#define MIN_DETOUR_PER_COST 1.0
#define MIN_DETOUR_PER_LENGTH 4
#define MIN_DETOUR_WIDTHS 6

/* A way to a component costs no more than this many times the length of that. Where the paths were learnt, it
 * also costs no more than the second share of the picture's longer side. */
#define MAX_COST_PER_LENGTH 6
#define MAX_LEARNT_COST 0.35

/* In path widths. Of the ways between two squares of the first size, only the cheapest is tried. A place that
 * is nearer than the second is tied with no further path. */
#define SQUARE_SIDE 4
#define MAX_TIE_LENGTH 2.5

/* A way to a place costs at most this many times the picture's longer side, and the second share of it is
 * seen. */
#define MAX_PLACE_COST 1.5
#define MIN_SEEN_SHARE 0.5

typedef struct {
  double cost;
  guint32 cells[2]; /* Neighbours, whose cheapest ways lead to different lines. */
} Meeting;

static guint32
get_square (const WfSkeleton *skeleton, guint32 vertex)
{
  const WfVertex *at = wf_skeleton_get (skeleton, vertex);
  const double side = MAX (SQUARE_SIDE * skeleton->path_width, 8);

  return (guint32) (at->y / side) << 16 | (guint32) (at->x / side);
}

static void
keep_cheapest (GArray *meetings, GHashTable *by_squares, gint64 squares, Meeting meeting)
{
  const guint index = GPOINTER_TO_UINT (g_hash_table_lookup (by_squares, &squares));

  if (index == 0)
    g_hash_table_insert (by_squares, g_memdup2 (&squares, sizeof squares),
                         GUINT_TO_POINTER (g_array_append_val (meetings, meeting)->len));
  else if (meeting.cost < g_array_index (meetings, Meeting, index - 1).cost)
    g_array_index (meetings, Meeting, index - 1) = meeting;
}

/* Whether two vertices are so near that they are on one line, if they are in one component. */
static gboolean
are_beside (const WfSkeleton *skeleton, const WfComponents *components, guint32 a, guint32 b)
{
  return components->of_vertex[a] == components->of_vertex[b] &&
         (skeleton->walkable->likelihood == NULL ||
          wf_point_distance (wf_skeleton_get_point (skeleton, a), wf_skeleton_get_point (skeleton, b)) <
              1.5 * skeleton->path_width);
}

static GArray *
list_meetings (const WfSkeleton *skeleton, const WfComponents *components, const WfCostField *field)
{
  g_autoptr (GHashTable) by_squares = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  GArray *meetings = WF_ARRAY_NEW (Meeting);

  for (guint32 cell = 0; cell < (guint32) field->width * (field->height - 1); cell++) {
    for (int i = 0; i < 2 && isfinite (field->costs[cell]); i++) {
      const guint32 other = cell + (i == 0 ? 1 : field->width), a = field->sources[cell],
                    b = field->sources[other];

      if (!isfinite (field->costs[other]) || a == b || are_beside (skeleton, components, a, b))
        continue;

      /* GLib's hash of a gint64 would add the two halves alike, so the second is spread. */
      const gint64 low = MIN (get_square (skeleton, a), get_square (skeleton, b)),
                   high = MAX (get_square (skeleton, a), get_square (skeleton, b));

      keep_cheapest (
          meetings, by_squares, low * 2147483629 + high,
          (Meeting){ field->costs[cell] + field->costs[other] + field->rates[cell] * (float) field->scale,
                     { cell, other } });
    }
  }
  g_array_sort (meetings, wf_number_compare);
  return meetings;
}

/* Appends the points of the way from @cell to its vertex. */
static void
append_way (const WfSkeleton *skeleton, const WfCostField *field, guint32 cell, GArray *line)
{
  for (; field->next[cell] != cell; cell = field->next[cell])
    g_array_append_vals (line, (WfPoint[]){ wf_cost_field_get_centre (field, cell) }, 1);
  g_array_append_vals (line, (WfPoint[]){ wf_skeleton_get_point (skeleton, field->sources[cell]) }, 1);
}

static void
reverse (GArray *line)
{
  for (WfPoint *a = WF_ARRAY_DATA (WfPoint, line), *b = a + line->len - 1; a < b; a++, b--) {
    const WfPoint swapped = *a;

    *a = *b;
    *b = swapped;
  }
}

static gboolean
has_free_slot (const WfSkeleton *skeleton, guint32 vertex)
{
  return wf_skeleton_get (skeleton, vertex)->degree < WF_VERTEX_MAX_DEGREE;
}

/* What joining a component is worth. One that the user has marked is always wanted. */
static double *
measure_worths (const WfSkeleton *skeleton, const WfComponents *components)
{
  double *worths = g_new0 (double, components->components->len);

  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    const WfVertex *vertex = wf_skeleton_get (skeleton, i);

    worths[components->of_vertex[i]] += vertex->is_anchored                      ? INFINITY
                                        : wf_skeleton_is_seen (skeleton, vertex) ? MAX_COST_PER_LENGTH
                                                                                 : 0;
  }
  return worths;
}

static gboolean
is_worth (const WfSkeleton *skeleton, double cost, double worth)
{
  return isinf (worth) || (cost <= worth && (skeleton->walkable->likelihood == NULL ||
                                             cost <= MAX_LEARNT_COST * wf_skeleton_get_side (skeleton)));
}

void
wf_joining_join_lines (WfSkeleton *skeleton, double gap)
{
  g_auto (WfCostField) field = { 0 };
  g_auto (WfComponents) components = { 0 };
  g_auto (WfSkeletonSearch) search = { 0 };

  wf_components_init (&components, skeleton);
  if (components.components->len <= 2 && skeleton->walkable->likelihood == NULL)
    return;
  wf_cost_field_init (&field, skeleton, gap * wf_likelihood_to_rate (0) / 2);
  wf_skeleton_search_init (&search, skeleton);

  g_autoptr (GArray) meetings = list_meetings (skeleton, &components, &field);
  g_autoptr (GArray) line = WF_ARRAY_NEW (WfPoint);
  g_autofree guint32 *joined = wf_union_find_new (components.components->len);
  g_autofree double *worths = measure_worths (skeleton, &components);

  WF_ARRAY_FOREACH (const Meeting, meeting, meetings) {
    const guint32 from = field.sources[meeting->cells[0]], to = field.sources[meeting->cells[1]];
    const guint32 a = wf_union_find_find (joined, components.of_vertex[from]),
                  b = wf_union_find_find (joined, components.of_vertex[to]);

    if (!has_free_slot (skeleton, from) || !has_free_slot (skeleton, to) ||
        wf_skeleton_is_cancelled (skeleton) ||
        (a != b ? !is_worth (skeleton, meeting->cost, MIN (worths[a], worths[b]))
                : skeleton->walkable->likelihood == NULL))
      continue;
    append_way (skeleton, &field, meeting->cells[0], g_array_set_size (line, 0));
    reverse (line);
    append_way (skeleton, &field, meeting->cells[1], line);
    if (a == b) {
      const double detour =
          MAX (MIN_DETOUR_PER_COST * meeting->cost,
               MIN_DETOUR_PER_LENGTH * wf_polyline_measure (WF_ARRAY_DATA (WfPoint, line), line->len)) +
          MIN_DETOUR_WIDTHS * skeleton->path_width;

      wf_skeleton_search_run (&search, from, WF_SKELETON_NO_VERTEX, detour);
      if (wf_skeleton_search_reached (&search, to, detour))
        continue;
    } else {
      worths[MIN (a, b)] = worths[a] + worths[b];
      wf_union_find_unite (joined, a, b);
    }
    wf_skeleton_add_line (skeleton, from, to, WF_ARRAY_DATA (WfPoint, line), line->len);
  }
}

static gboolean
is_walkable (const WfSkeleton *skeleton, WfPoint at)
{
  return wf_skeleton_is_seen (skeleton, &(WfVertex){ (float) at.x, (float) at.y, .on_bridge = TRUE });
}

/* A marker often stands on its building, so the way ends at the last path before it. Its cells then end the
 * ways of later places. */
static void
reach_place (WfSkeleton *skeleton, WfCostField *field, guint32 cell)
{
  g_autoptr (GArray) cells = WF_ARRAY_NEW (guint32);
  guint n_seen = 0;

  for (; field->next[cell] != cell; cell = field->next[cell]) {
    n_seen += is_walkable (skeleton, wf_cost_field_get_centre (field, cell));
    if (n_seen > 0)
      g_array_append_val (cells, cell);
  }

  guint32 vertex = field->sources[cell];

  if (cells->len * field->scale > MAX_TIE_LENGTH * skeleton->path_width &&
      n_seen >= MIN_SEEN_SHARE * cells->len && has_free_slot (skeleton, vertex)) {
    for (guint i = cells->len; i-- > 0;) {
      cell = g_array_index (cells, guint32, i);

      const WfPoint step[] = { wf_skeleton_get_point (skeleton, vertex),
                               wf_cost_field_get_centre (field, cell) };

      vertex = field->sources[cell] =
          wf_skeleton_add_line (skeleton, vertex, WF_SKELETON_NO_VERTEX, step, G_N_ELEMENTS (step));
      field->next[cell] = cell;
    }
  }
  wf_skeleton_get (skeleton, vertex)->is_anchored = TRUE;
}

void
wf_joining_reach_places (WfSkeleton *skeleton, WfRing places)
{
  g_auto (WfCostField) field = { 0 };

  if (places.n > 0)
    wf_cost_field_init (&field, skeleton, MAX_PLACE_COST * wf_skeleton_get_side (skeleton));
  for (gsize i = 0; i < places.n && !wf_skeleton_is_cancelled (skeleton); i++) {
    const guint32 cell =
        wf_cost_field_find (&field, wf_point_scale (places.points[i], 1 / skeleton->walkable->cell_size));

    if (isfinite (field.costs[cell]))
      reach_place (skeleton, &field, cell);
  }
}
