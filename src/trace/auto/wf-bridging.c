#include "trace/auto/wf-bridging.h"

#include "trace/auto/wf-bridging-private.h"

/* The gap that is worked out: so many path widths, or the length of a label if that is
 * more, since labels and trees do not shrink with the paths. */
#define GAP_WIDTHS 10
#define LABEL_CELLS 140
#define MIN_LABEL_SHARE 0.08 /* Of the longer side of the picture. */
#define MAX_LABEL_SHARE 0.15
#define SIDE_GAP_SHARE 0.5
#define BARE_GAP_SHARE 0.3

/* Noise has loose ends everywhere, so the gap shrinks until the ways between them have this many cells. */
#define MAX_SURVEYED_CELLS 1e8

/* An end's direction is taken over this many of its radii, or cells if that is more. */
#define HEADING_RADII 3
#define HEADING_CELLS 16

/* A bridge is not needed where the way round is less than this many times as long. */
#define MIN_DETOUR 2

/* A bridge joins any line that it comes this near to, in its own radii. */
#define TOUCH_RADII 1.5

static void
find_ends (WfBridger *self)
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
    const WfPoint at = wf_bridger_get_point (self, i),
                  behind = wf_bridger_get_point (self, g_array_index (chain, guint32, back));
    const WfLooseEnd end = {
      i, at, wf_point_scale (wf_point_subtract (at, behind), 1 / wf_point_distance (at, behind)), radius,
      wf_piece_is_firm (wf_pieces_get (&pieces, i))
    };

    g_array_append_val (self->ends, end);
  }
}

void
wf_bridger_flood (WfBridger *self, guint32 start, double length)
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

gboolean
wf_bridger_is_short_cut (const WfBridger *self, guint32 target, double length)
{
  const guint32 hops = g_array_index (self->hops, guint32, target);

  return hops == 0 || hops > MIN_DETOUR * length + self->skeleton->path_width;
}

/* A joint of another line that a bridge from @end would touch at @point. */
static guint32
find_collision (WfBridger *self, const WfLooseEnd *end, WfPoint point, guint32 first_new)
{
  const double length = wf_point_distance (end->at, point);
  double least = MAX (TOUCH_RADII * end->radius, 1);
  guint32 nearest = WF_NO_JOINT;

  if (length <= 2)
    return WF_NO_JOINT;
  wf_joint_index_find (&self->index, point, least, self->nearby);
  WF_ARRAY_FOREACH (guint32, joint, self->nearby) {
    const double distance = wf_point_distance (point, wf_bridger_get_point (self, *joint));

    if (*joint < first_new && distance <= least &&
        wf_skeleton_get (self->skeleton, *joint)->degree < WF_JOINT_MAX_DEGREE &&
        (distance <= 1 || wf_bridger_is_short_cut (self, *joint, length))) {
      least = distance;
      nearest = *joint;
    }
  }
  return nearest;
}

void
wf_bridger_build (WfBridger *self, const WfLooseEnd *end, WfPoint bend, guint32 target)
{
  const WfPoint corners[] = { end->at, bend, wf_bridger_get_point (self, target) };
  const guint32 first_new = self->skeleton->joints->len;
  guint32 last = end->joint;

  for (int leg = 0; leg < 2; leg++) {
    const int n_steps = (int) ceil (wf_point_distance (corners[leg], corners[leg + 1]));

    for (int step = 1; step <= n_steps; step++) {
      const WfPoint at = wf_point_lerp (corners[leg], corners[leg + 1], (double) step / n_steps);
      const guint32 met = wf_point_distance (at, corners[2]) <= end->radius + 2
                              ? target
                              : find_collision (self, end, at, first_new);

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

static double
choose_gap (const WfBridger *self)
{
  const WfWalkable *grid = self->skeleton->walkable;
  const double longer_side = MAX (grid->width, grid->height);
  const double label_length =
      CLAMP (LABEL_CELLS, MIN_LABEL_SHARE * longer_side, MAX_LABEL_SHARE * longer_side);
  const double pairs_per_cell = pow (self->ends->len + 1, 2) / grid->width / grid->height;

  return MIN (MAX (GAP_WIDTHS * self->skeleton->path_width, label_length),
              cbrt (MAX_SURVEYED_CELLS / (G_PI * pairs_per_cell)));
}

void
wf_bridging_apply (WfSkeleton *skeleton, double gap)
{
  const gboolean given = !isnan (gap);
  g_autoptr (GArray) ends = WF_ARRAY_NEW (WfLooseEnd);
  g_autoptr (GArray) nearby = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) hops = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) flooded = WF_ARRAY_NEW (guint32);
  WfBridger self = {
    .skeleton = skeleton,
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
  self.gap = given ? gap : choose_gap (&self);
  self.side_gap = given ? gap : SIDE_GAP_SHARE * self.gap;
  self.bare_gap = given ? gap : BARE_GAP_SHARE * self.gap;
  wf_bridger_join_ends (&self);
  wf_bridger_join_sides (&self);
  wf_bridger_join_under_cover (&self);
  wf_bridger_join_pieces (&self);
  wf_joint_index_clear (&self.index);
}
