/* The passes of bridging that extend a loose end roughly straight ahead. Candidate bridges are scored by
 * their length, their turns and the background that they cross. Pairs of ends are then matched greedily, the
 * cheapest first. */

#include "trace/auto/wf-bridging-private.h"

#include "base/wf-number.h"

/* The most that a bridge may turn from an end's heading. One over bare background must be straighter. */
#define MAX_TURN (70 * WF_DEGREE)
#define MAX_BARE_TURN (30 * WF_DEGREE)

/* What a cell of background adds to a bridge's cost, in cells of length. */
#define BACKGROUND_COST 3

/* A component that is not elongated may be a roof, so it is joined only to a line of about its own width. */
#define MAX_WIDTH_RATIO 1.7

/* A bridge's length over walkable cells may exceed its length over blocked ones by this many path widths.
 * With more, it would be running beside lines that are already traced. */
#define MAX_OPEN_WIDTHS 3

/* How many of its cheapest pairings each end keeps. */
#define MAX_PARTNERS 4

/* The first cells of a bridge are still next to the line that it extends. */
#define OWN_LINE_CELLS 3

typedef struct {
  guint from, to; /* Indexes into the bridger's ends. */
  WfPoint bend;
  double length, cost;
} Pairing;

/* Stores the bridge through @bend in @pairing, if it is allowed and is cheaper than the one there. */
static void
try_bend (const WfBridger *self, const WfLooseEnd *a, const WfLooseEnd *b, WfPoint bend, Pairing *pairing)
{
  const WfTransect first = wf_transect_measure (self->skeleton->walkable, a->at, bend);
  const WfTransect second = wf_transect_measure (self->skeleton->walkable, bend, b->at);
  const WfTransect both = { first.blocked + second.blocked, first.background + second.background };
  const double turn_a = wf_loose_end_get_turn (a, b->at), turn_b = wf_loose_end_get_turn (b, a->at);
  const double length = wf_point_distance (a->at, bend) + wf_point_distance (bend, b->at);
  const double cost = (length + BACKGROUND_COST * both.background) * (1 + turn_a * turn_a + turn_b * turn_b);
  const double kink = MAX (wf_loose_end_get_turn (a, bend), wf_loose_end_get_turn (b, bend));

  if (first.forbidden || second.forbidden || both.blocked > self->gap || cost >= pairing->cost)
    return;
  if (length - both.blocked >
      MAX_OPEN_WIDTHS * MAX (self->skeleton->path_width, 2 * a->radius) + both.blocked)
    return;
  if (wf_transect_is_bare (both) && (both.background > self->bare_gap || kink > MAX_BARE_TURN))
    return;
  *pairing = (Pairing){ pairing->from, pairing->to, bend, length, cost };
}

static gboolean
may_pair (const WfLooseEnd *a, const WfLooseEnd *b)
{
  const gboolean as_wide = MAX (a->radius, b->radius) <= MAX_WIDTH_RATIO * MIN (a->radius, b->radius) + 1;

  return (as_wide || (a->elongated && b->elongated)) && wf_loose_end_get_turn (a, b->at) <= MAX_TURN &&
         wf_loose_end_get_turn (b, a->at) <= MAX_TURN;
}

/* Two ends are joined either straight, or through the corner where their headings cross. The corner's cost is
 * discounted, so that it does not lose merely for being longer. */
static Pairing
assess_pair (const WfBridger *self, guint from, guint to)
{
  const WfLooseEnd *a = &g_array_index (self->ends, WfLooseEnd, from),
                   *b = &g_array_index (self->ends, WfLooseEnd, to);
  const double distance = wf_point_distance (a->at, b->at);
  Pairing pairing = { from, to, .cost = INFINITY };
  WfPoint corner;

  if (!may_pair (a, b))
    return pairing;
  if (wf_segment_cross (a->at, wf_point_add (a->at, wf_point_scale (a->heading, distance)), b->at,
                        wf_point_add (b->at, wf_point_scale (b->heading, distance)), &corner)) {
    try_bend (self, a, b, corner, &pairing);
    pairing.cost /= M_SQRT2;
  }
  try_bend (self, a, b, wf_point_lerp (a->at, b->at, 0.5), &pairing);
  return pairing;
}

static int
compare_pairings (gconstpointer a, gconstpointer b)
{
  const Pairing *first = a, *second = b;

  return wf_number_compare (&first->cost, &second->cost);
}

static int
compare_end_to_vertex (const void *vertex, const void *end)
{
  return (*(const guint32 *) vertex > ((const WfLooseEnd *) end)->vertex) -
         (*(const guint32 *) vertex < ((const WfLooseEnd *) end)->vertex);
}

/* A centre line stops short of an interruption on both sides, so a bridge is longer than the gap that it
 * crosses. Clutter limits only what is hidden, and not a deck of planks, where most of the path shows. */
static double
get_search_radius (const WfBridger *self, const WfLooseEnd *end, double gap)
{
  return gap / self->gap_share + 2 * end->radius + 2 * self->skeleton->path_width;
}

static GArray *
list_pairings (WfBridger *self)
{
  GArray *pairings = WF_ARRAY_NEW (Pairing);
  g_autoptr (GArray) own = WF_ARRAY_NEW (Pairing);
  g_auto (WfVertexIndex) tips = { 0 };
  const WfLooseEnd *ends = WF_ARRAY_DATA (WfLooseEnd, self->ends);

  wf_vertex_index_init (&tips, self->skeleton);
  for (guint i = 0; i < self->ends->len; i++)
    wf_vertex_index_add (&tips, ends[i].vertex);

  for (guint i = 0; i < self->ends->len && !wf_skeleton_is_cancelled (self->skeleton); i++) {
    g_array_set_size (own, 0);
    wf_vertex_index_find (&tips, ends[i].at, get_search_radius (self, &ends[i], self->gap), self->nearby);
    WF_ARRAY_FOREACH (guint32, vertex, self->nearby) {
      const WfLooseEnd *other = bsearch (vertex, ends, self->ends->len, sizeof *ends, compare_end_to_vertex);
      const Pairing pairing =
          *vertex != ends[i].vertex ? assess_pair (self, i, other - ends) : (Pairing){ .cost = INFINITY };

      if (isfinite (pairing.cost))
        g_array_append_val (own, pairing);
    }
    g_array_sort (own, compare_pairings);
    g_array_append_vals (pairings, own->data, MIN (own->len, MAX_PARTNERS));
  }
  g_array_sort (pairings, compare_pairings);
  return pairings;
}

static gboolean
meets_line (WfBridger *self, const WfLooseEnd *end, WfPoint bend)
{
  const double length = wf_point_distance (end->at, bend);

  for (int step = OWN_LINE_CELLS; step < length; step++) {
    wf_vertex_index_find (&self->index, wf_point_lerp (end->at, bend, step / length), 1, self->nearby);
    WF_ARRAY_FOREACH (guint32, vertex, self->nearby) {
      if (!wf_skeleton_get (self->skeleton, *vertex)->on_bridge)
        return TRUE;
    }
  }
  return FALSE;
}

/* Two distant ends with another line between them probably face each other by chance. They are left for the
 * next pass, which joins each to the nearest line. */
static gboolean
is_coincidence (WfBridger *self, const WfLooseEnd *a, const WfLooseEnd *b, const Pairing *pairing)
{
  return pairing->length > self->side_gap &&
         (meets_line (self, a, pairing->bend) || meets_line (self, b, pairing->bend));
}

void
wf_bridger_join_ends (WfBridger *self)
{
  g_autoptr (GArray) pairings = list_pairings (self);

  WF_ARRAY_FOREACH (Pairing, pairing, pairings) {
    const WfLooseEnd *a = &g_array_index (self->ends, WfLooseEnd, pairing->from);
    const WfLooseEnd *b = &g_array_index (self->ends, WfLooseEnd, pairing->to);

    if (!wf_bridger_is_loose (self, a) || !wf_bridger_is_loose (self, b) ||
        wf_skeleton_is_cancelled (self->skeleton))
      continue;
    wf_bridger_flood (self, a->vertex, pairing->length);
    if (!wf_bridger_is_short_cut (self, b->vertex, pairing->length) || is_coincidence (self, a, b, pairing))
      continue;
    wf_bridger_build (self, a, pairing->bend, b->vertex);
    if (wf_bridger_is_loose (self, b)) {
      wf_bridger_flood (self, b->vertex, pairing->length);
      wf_bridger_build (self, b, pairing->bend, a->vertex);
    }
  }
}

/* A real dead end may stop just short of another path. So a bridge crosses bare background only straight
 * ahead, and only with a further reason: the user chose the gap, the other path is hidden there too, or
 * nothing else joins the two. */
static gboolean
may_cross_background (const WfBridger *self, const WfComponents *components, const WfLooseEnd *end,
                      guint32 target, WfTransect transect)
{
  return transect.background <= self->bare_gap &&
         wf_loose_end_get_turn (end, wf_bridger_get_point (self, target)) <= MAX_BARE_TURN &&
         (self->gap_given || wf_skeleton_get (self->skeleton, target)->on_bridge ||
          components->of_vertex[target] != components->of_vertex[end->vertex]);
}

/* Returns the best vertex to join @end to, or WF_SKELETON_NO_VERTEX. With @across_components, only a vertex
 * of another component will do, but the full gap is allowed. @components covers the first @n_known
 * vertices. */
static guint32
choose_target (WfBridger *self, const WfComponents *components, guint32 n_known, const WfLooseEnd *end,
               gboolean across_components)
{
  const double gap = across_components ? self->gap : self->side_gap,
               radius = get_search_radius (self, end, gap);
  guint32 best = WF_SKELETON_NO_VERTEX;
  double least = INFINITY;

  wf_bridger_flood (self, end->vertex, radius);
  wf_vertex_index_find (&self->index, end->at, radius, self->nearby);
  WF_ARRAY_FOREACH (guint32, target, self->nearby) {
    const WfPoint at = wf_bridger_get_point (self, *target);
    const double length = wf_point_distance (end->at, at);

    if (length >= least || !wf_bridger_is_short_cut (self, *target, length) ||
        wf_skeleton_get (self->skeleton, *target)->degree == WF_VERTEX_MAX_DEGREE ||
        (*target < n_known && !wf_component_is_elongated (wf_components_get (components, *target))))
      continue;
    if (across_components &&
        (*target >= n_known || components->of_vertex[*target] == components->of_vertex[end->vertex]))
      continue;

    const double turn = wf_loose_end_get_turn (end, at), weight = 1 + 2 * turn * turn;

    if (turn > MAX_TURN || length * weight >= least)
      continue;

    const WfTransect transect = wf_transect_measure (self->skeleton->walkable, end->at, at);
    const double cost = (length + BACKGROUND_COST * transect.background) * weight;

    if (cost < least && !transect.forbidden && transect.blocked <= gap &&
        (!wf_transect_is_bare (transect) ||
         may_cross_background (self, components, end, *target, transect))) {
      least = cost;
      best = *target;
    }
  }
  return best;
}

static void
join_sides (WfBridger *self, gboolean across_components)
{
  const guint32 n_known = self->skeleton->vertices->len;
  g_auto (WfComponents) components = { 0 };

  wf_components_init (&components, self->skeleton);
  WF_ARRAY_FOREACH (WfLooseEnd, end, self->ends) {
    if (wf_skeleton_is_cancelled (self->skeleton) || !wf_bridger_is_loose (self, end) ||
        !wf_component_is_elongated (wf_components_get (&components, end->vertex)))
      continue;

    const guint32 target = choose_target (self, &components, n_known, end, across_components);

    if (target != WF_SKELETON_NO_VERTEX)
      wf_bridger_build (self, end, end->at, target);
  }
}

void
wf_bridger_join_sides (WfBridger *self)
{
  join_sides (self, FALSE);
}

/* A venue's paths are usually all connected, so a long bridge is more likely than a network in two parts. */
void
wf_bridger_join_components (WfBridger *self)
{
  join_sides (self, TRUE);
}
