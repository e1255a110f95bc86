#include "trace/wf-bridging.h"

#include "trace/wf-joint-index.h"

/* The gaps that are worked out: so many path widths, or this share of the picture's longer side if that is
 * more, since labels and trees do not shrink with the paths. */
#define GAP_WIDTHS 10
#define GAP_SHARE 0.07
#define SIDE_GAP_SHARE 0.5 /* Of that gap, where an end meets the side of a line. */
#define BARE_GAP_SHARE 0.3 /* Of that gap, where nothing covers the ground. */

#define MAX_TURN (70 * WF_DEGREE)
#define MAX_BARE_TURN (30 * WF_DEGREE)
#define GROUND_COST 3

/* An end's direction is taken over this many of its radii, or cells if that is more. */
#define HEADING_RADII 3
#define HEADING_CELLS 8

/* A piece with less length, in its own widths, may be a roof. It is only joined end to end, to a path as
 * wide. */
#define MIN_FIRM_LENGTH 3
#define MAX_WIDTH_RATIO 1.7

/* A bridge is not needed where the way round is less than this many times as long. */
#define MIN_DETOUR 2

#define MAX_PARTNERS 4

typedef struct {
  guint32 joint;
  WfPoint at, heading;
  double radius;
  gboolean firm;
} End;

typedef struct {
  guint from, to; /* Among the ends. */
  WfPoint bend;
  double length, cost;
} Pairing;

typedef struct {
  WfSkeleton *skeleton;
  double gap, side_gap, bare_gap;
  gboolean gap_given;
  WfJointIndex index;
  GArray *ends;
  GArray *nearby;  /* Of guint32; scratch. */
  GArray *hops;    /* Of guint32, for each joint: 1 more than the links to it in the last flood, or 0. */
  GArray *flooded; /* Of guint32. */
} Bridger;

static WfPoint
get_point (const Bridger *self, guint32 joint)
{
  return wf_joint_get_point (wf_skeleton_get (self->skeleton, joint));
}

static gboolean
is_loose (const Bridger *self, const End *end)
{
  return wf_skeleton_get (self->skeleton, end->joint)->degree == 1;
}

static gboolean
is_firm (const WfPiece *piece)
{
  return piece->length >= MIN_FIRM_LENGTH * wf_piece_get_width (piece);
}

static double
get_turn (const End *end, WfPoint towards)
{
  const WfPoint way = wf_point_subtract (towards, end->at);

  return fabs (atan2 (wf_point_cross (end->heading, way), wf_point_dot (end->heading, way)));
}

/* A little ground is seen beside any label. */
static gboolean
is_bare (WfTerrain terrain)
{
  return terrain.ground > 1 + 0.15 * terrain.blocked;
}

static void
find_ends (Bridger *self)
{
  const WfSkeleton *skeleton = self->skeleton;
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);
  g_auto (WfPieces) pieces = { 0 };

  wf_pieces_init (&pieces, skeleton);
  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree != 1 || wf_skeleton_is_cancelled (skeleton))
      continue;
    wf_skeleton_walk (skeleton, i, 0, chain);

    const double radius = wf_skeleton_get (skeleton, i)->radius;
    const guint back = MIN ((guint) MAX (HEADING_RADII * radius, HEADING_CELLS), chain->len - 1);
    const WfPoint at = get_point (self, i), behind = get_point (self, g_array_index (chain, guint32, back));
    const End end = { i, at,
                      wf_point_scale (wf_point_subtract (at, behind), 1 / wf_point_distance (at, behind)),
                      radius, is_firm (wf_pieces_get (&pieces, i)) };

    g_array_append_val (self->ends, end);
  }
}

/* Notes how many links away each joint is, as far as matters to a bridge of @length. */
static void
flood (Bridger *self, guint32 start, double length)
{
  guint32 *hops = WF_ARRAY_DATA (guint32, g_array_set_size (self->hops, self->skeleton->joints->len));

  WF_ARRAY_FOREACH (guint32, joint, self->flooded)
    hops[*joint] = 0;
  g_array_set_size (self->flooded, 0);
  g_array_append_val (self->flooded, start);
  hops[start] = 1;
  for (guint i = 0; i < self->flooded->len; i++) {
    const guint32 at = g_array_index (self->flooded, guint32, i);
    const WfJoint *joint = wf_skeleton_get (self->skeleton, at);

    for (guint way = 0; way < joint->degree && hops[at] <= MIN_DETOUR * length + self->skeleton->path_width;
         way++) {
      if (hops[joint->next[way]] == 0) {
        hops[joint->next[way]] = hops[at] + 1;
        g_array_append_val (self->flooded, joint->next[way]);
      }
    }
  }
}

static gboolean
is_short_cut (const Bridger *self, guint32 target, double length)
{
  const guint32 hops = g_array_index (self->hops, guint32, target);

  return hops == 0 || hops > MIN_DETOUR * length + self->skeleton->path_width;
}

/* A joint of another line that a bridge from @end would touch at @point. */
static guint32
find_collision (Bridger *self, const End *end, WfPoint point, guint32 first_new)
{
  if (wf_point_distance (end->at, point) <= 2)
    return WF_NO_JOINT;
  wf_joint_index_find (&self->index, point, 1, self->nearby);
  WF_ARRAY_FOREACH (guint32, joint, self->nearby) {
    if (*joint < first_new && wf_skeleton_get (self->skeleton, *joint)->degree < WF_JOINT_MAX_DEGREE)
      return *joint;
  }
  return WF_NO_JOINT;
}

/* Builds from @end by way of @bend to @target, or to the first line on the way. */
static void
build (Bridger *self, const End *end, WfPoint bend, guint32 target)
{
  const WfPoint corners[] = { end->at, bend, get_point (self, target) };
  const guint32 first_new = self->skeleton->joints->len;
  guint32 last = end->joint;

  for (int leg = 0; leg < 2; leg++) {
    const int n_steps = (int) ceil (wf_point_distance (corners[leg], corners[leg + 1]));

    for (int step = 1; step <= n_steps; step++) {
      const WfPoint at = wf_point_lerp (corners[leg], corners[leg + 1], (double) step / n_steps);
      const guint32 met =
          wf_point_distance (at, corners[2]) <= 2 ? target : find_collision (self, end, at, first_new);

      if (met != WF_NO_JOINT) {
        wf_skeleton_link (self->skeleton, last, met);
        return;
      }

      const guint32 joint = wf_skeleton_add (self->skeleton, at, end->radius);

      wf_skeleton_get (self->skeleton, joint)->on_bridge = TRUE;
      wf_skeleton_link (self->skeleton, last, joint);
      wf_joint_index_add (&self->index, joint);
      last = joint;
    }
  }
}

/* Takes the way by @bend if it is allowed, and better than what @pairing has. */
static void
try_bend (const Bridger *self, const End *a, const End *b, WfPoint bend, Pairing *pairing)
{
  const WfTerrain first = wf_skeleton_survey (self->skeleton, a->at, bend);
  const WfTerrain second = wf_skeleton_survey (self->skeleton, bend, b->at);
  const WfTerrain both = { first.blocked + second.blocked, first.ground + second.ground };
  const double turn_a = get_turn (a, b->at), turn_b = get_turn (b, a->at);
  const double length = wf_point_distance (a->at, bend) + wf_point_distance (bend, b->at);
  const double cost = (length + GROUND_COST * both.ground) * (1 + turn_a * turn_a + turn_b * turn_b);
  const double kink = MAX (get_turn (a, bend), get_turn (b, bend));

  if (first.forbidden || second.forbidden || both.blocked > self->gap || cost >= pairing->cost)
    return;
  if (is_bare (both) && (both.ground > self->bare_gap || kink > MAX_BARE_TURN))
    return;
  *pairing = (Pairing){ pairing->from, pairing->to, bend, length, cost };
}

static gboolean
may_pair (const End *a, const End *b)
{
  const gboolean as_wide = MAX (a->radius, b->radius) <= MAX_WIDTH_RATIO * MIN (a->radius, b->radius) + 1;

  return (as_wide || (a->firm && b->firm)) && get_turn (a, b->at) <= MAX_TURN &&
         get_turn (b, a->at) <= MAX_TURN;
}

/* Two ends are joined straight, or round the corner where their directions cross. */
static Pairing
assess_pair (const Bridger *self, guint from, guint to)
{
  const End *a = &g_array_index (self->ends, End, from), *b = &g_array_index (self->ends, End, to);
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

  return (first->cost > second->cost) - (first->cost < second->cost);
}

static int
compare_end_to_joint (const void *joint, const void *end)
{
  return (*(const guint32 *) joint > ((const End *) end)->joint) -
         (*(const guint32 *) joint < ((const End *) end)->joint);
}

/* A line stops short of an interruption on both sides, so a bridge is longer than its gap. */
static double
get_reach (const Bridger *self, const End *end, double gap)
{
  return gap + 2 * end->radius + 2 * self->skeleton->path_width;
}

static GArray *
list_pairings (Bridger *self)
{
  GArray *pairings = WF_ARRAY_NEW (Pairing);
  g_autoptr (GArray) own = WF_ARRAY_NEW (Pairing);
  g_auto (WfJointIndex) tips = { 0 };
  const End *ends = WF_ARRAY_DATA (End, self->ends);

  wf_joint_index_init (&tips, self->skeleton);
  for (guint i = 0; i < self->ends->len; i++)
    wf_joint_index_add (&tips, ends[i].joint);

  for (guint i = 0; i < self->ends->len && !wf_skeleton_is_cancelled (self->skeleton); i++) {
    g_array_set_size (own, 0);
    wf_joint_index_find (&tips, ends[i].at, get_reach (self, &ends[i], self->gap), self->nearby);
    WF_ARRAY_FOREACH (guint32, joint, self->nearby) {
      const End *other = bsearch (joint, ends, self->ends->len, sizeof *ends, compare_end_to_joint);
      const Pairing pairing =
          *joint != ends[i].joint ? assess_pair (self, i, other - ends) : (Pairing){ .cost = INFINITY };

      if (isfinite (pairing.cost))
        g_array_append_val (own, pairing);
    }
    g_array_sort (own, compare_pairings);
    g_array_append_vals (pairings, own->data, MIN (own->len, MAX_PARTNERS));
  }
  g_array_sort (pairings, compare_pairings);
  return pairings;
}

static void
join_ends (Bridger *self)
{
  g_autoptr (GArray) pairings = list_pairings (self);

  WF_ARRAY_FOREACH (Pairing, pairing, pairings) {
    const End *a = &g_array_index (self->ends, End, pairing->from);
    const End *b = &g_array_index (self->ends, End, pairing->to);

    if (!is_loose (self, a) || !is_loose (self, b) || wf_skeleton_is_cancelled (self->skeleton))
      continue;
    flood (self, a->joint, pairing->length);
    if (!is_short_cut (self, b->joint, pairing->length))
      continue;
    build (self, a, pairing->bend, b->joint);
    if (is_loose (self, b))
      build (self, b, pairing->bend, a->joint);
  }
}

/* A dead end may well stop short of another path. So bare ground is crossed only straight ahead, and with a
 * sign that something is missing: the other path is hidden there too, or nothing else joins the two. */
static gboolean
may_cross_ground (const Bridger *self, const WfPieces *pieces, const End *end, guint32 target,
                  WfTerrain terrain)
{
  return terrain.ground <= self->bare_gap && get_turn (end, get_point (self, target)) <= MAX_BARE_TURN &&
         (self->gap_given || wf_skeleton_get (self->skeleton, target)->on_bridge ||
          pieces->of_joint[target] != pieces->of_joint[end->joint]);
}

static guint32
choose_side (Bridger *self, const WfPieces *pieces, guint32 n_known, const End *end)
{
  const double reach = get_reach (self, end, self->side_gap);
  guint32 best = WF_NO_JOINT;
  double least = INFINITY;

  flood (self, end->joint, reach);
  wf_joint_index_find (&self->index, end->at, reach, self->nearby);
  WF_ARRAY_FOREACH (guint32, target, self->nearby) {
    const WfPoint at = get_point (self, *target);
    const double length = wf_point_distance (end->at, at);

    if (length >= least || !is_short_cut (self, *target, length) ||
        wf_skeleton_get (self->skeleton, *target)->degree == WF_JOINT_MAX_DEGREE ||
        (*target < n_known && !is_firm (wf_pieces_get (pieces, *target))))
      continue;

    const double turn = get_turn (end, at), weight = 1 + 2 * turn * turn;

    if (turn > MAX_TURN || length * weight >= least)
      continue;

    const WfTerrain terrain = wf_skeleton_survey (self->skeleton, end->at, at);
    const double cost = (length + GROUND_COST * terrain.ground) * weight;

    if (cost < least && !terrain.forbidden && terrain.blocked <= self->side_gap &&
        (!is_bare (terrain) || may_cross_ground (self, pieces, end, *target, terrain))) {
      least = cost;
      best = *target;
    }
  }
  return best;
}

static void
join_sides (Bridger *self)
{
  const guint32 n_known = self->skeleton->joints->len;
  g_auto (WfPieces) pieces = { 0 };

  wf_pieces_init (&pieces, self->skeleton);
  WF_ARRAY_FOREACH (End, end, self->ends) {
    if (wf_skeleton_is_cancelled (self->skeleton) || !is_loose (self, end) ||
        !is_firm (wf_pieces_get (&pieces, end->joint)))
      continue;

    const guint32 target = choose_side (self, &pieces, n_known, end);

    if (target != WF_NO_JOINT)
      build (self, end, end->at, target);
  }
}

void
wf_bridging_apply (WfSkeleton *skeleton, double gap)
{
  const double longer_side = MAX (skeleton->walkable->width, skeleton->walkable->height);
  const double usual_gap = MAX (GAP_WIDTHS * skeleton->path_width, GAP_SHARE * longer_side);
  const gboolean given = !isnan (gap);
  g_autoptr (GArray) ends = WF_ARRAY_NEW (End);
  g_autoptr (GArray) nearby = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) hops = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) flooded = WF_ARRAY_NEW (guint32);
  Bridger self = {
    .skeleton = skeleton,
    .gap = given ? gap : usual_gap,
    .side_gap = given ? gap : SIDE_GAP_SHARE * usual_gap,
    .bare_gap = given ? gap : BARE_GAP_SHARE * usual_gap,
    .gap_given = given,
    .ends = ends,
    .nearby = nearby,
    .hops = hops,
    .flooded = flooded,
  };

  wf_joint_index_init (&self.index, skeleton);
  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree > 0)
      wf_joint_index_add (&self.index, i);
  }
  find_ends (&self);
  join_ends (&self);
  join_sides (&self);
  wf_joint_index_clear (&self.index);
}
