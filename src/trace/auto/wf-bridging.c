#include "trace/auto/wf-bridging.h"

#include "trace/auto/wf-bridging-private.h"

/* The automatic gap is this many path widths, or the length of a label if that is more, since labels and
 * trees do not shrink with the paths. */
#define GAP_WIDTHS 10
#define LABEL_CELLS 140
#define MIN_LABEL_SHARE 0.08 /* Of the longer side of the picture. */
#define MAX_LABEL_SHARE 0.15
#define SIDE_GAP_SHARE 0.5
#define BARE_GAP_SHARE 0.3

/* Where more than the first share of what lies near the paths is no background, being under an occluder says
 * little, so the gap shrinks. Near is within the second share of the picture's longer side. */
#define MAX_PLAIN_CLUTTER 0.13
#define CLUTTER_REACH_SHARE 0.03
#define MIN_GAP_SHARE 0.35

/* A noisy picture has loose ends everywhere. To bound the time, the automatic gap shrinks until the transects
 * between all pairs of ends would visit about this many cells. */
#define MAX_TRANSECT_CELLS 1e8

/* An end's heading is measured over this many of its radii, or this many cells if that is longer. */
#define HEADING_RADII 3
#define HEADING_CELLS 16

/* No bridge is built where going along the skeleton is less than this many times as long. */
#define MIN_DETOUR 2

/* A bridge stops at any line that comes within this many of its radii. */
#define TOUCH_RADII 1.5

static void
find_ends (WfBridger *self)
{
  const WfSkeleton *skeleton = self->skeleton;
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);
  g_auto (WfComponents) components = { 0 };

  wf_components_init (&components, skeleton);
  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree != 1 || wf_skeleton_is_cancelled (skeleton))
      continue;
    wf_skeleton_list_chain (skeleton, i, 0, chain);

    const double radius = wf_skeleton_get (skeleton, i)->radius;
    const guint back = MIN ((guint) MAX (HEADING_RADII * radius, HEADING_CELLS), chain->len - 1);
    const WfPoint at = wf_bridger_get_point (self, i),
                  behind = wf_bridger_get_point (self, g_array_index (chain, guint32, back));
    const WfLooseEnd end = {
      i, at, wf_point_scale (wf_point_subtract (at, behind), 1 / wf_point_distance (at, behind)), radius,
      wf_component_is_elongated (wf_components_get (&components, i))
    };

    g_array_append_val (self->ends, end);
  }
}

void
wf_bridger_flood (WfBridger *self, guint32 start, double length)
{
  wf_skeleton_search_run (&self->flood, start, WF_SKELETON_NO_VERTEX,
                          MIN_DETOUR * length + self->skeleton->path_width);
}

gboolean
wf_bridger_is_short_cut (const WfBridger *self, guint32 target, double length)
{
  return !wf_skeleton_search_reached (&self->flood, target, MIN_DETOUR * length + self->skeleton->path_width);
}

/* Returns the vertex of another line that a bridge from @end would touch at @point, or WF_SKELETON_NO_VERTEX.
 * Vertices from @first_new on belong to the bridge itself. */
static guint32
find_touched_vertex (WfBridger *self, const WfLooseEnd *end, WfPoint point, guint32 first_new)
{
  const double length = wf_point_distance (end->at, point);
  double least = MAX (TOUCH_RADII * end->radius, 1);
  guint32 nearest = WF_SKELETON_NO_VERTEX;

  if (length <= 2)
    return WF_SKELETON_NO_VERTEX;
  wf_vertex_index_find (&self->index, point, least, self->nearby);
  WF_ARRAY_FOREACH (guint32, vertex, self->nearby) {
    const double distance = wf_point_distance (point, wf_bridger_get_point (self, *vertex));

    if (*vertex < first_new && distance <= least &&
        wf_skeleton_get (self->skeleton, *vertex)->degree < WF_VERTEX_MAX_DEGREE &&
        (distance <= 1 || wf_bridger_is_short_cut (self, *vertex, length))) {
      least = distance;
      nearest = *vertex;
    }
  }
  return nearest;
}

void
wf_bridger_build (WfBridger *self, const WfLooseEnd *end, WfPoint bend, guint32 target)
{
  const WfPoint corners[] = { end->at, bend, wf_bridger_get_point (self, target) };
  const guint32 first_new = self->skeleton->vertices->len;
  guint32 last = end->vertex;

  for (int segment = 0; segment < 2; segment++) {
    const int n_steps = (int) ceil (wf_point_distance (corners[segment], corners[segment + 1]));

    for (int step = 1; step <= n_steps; step++) {
      const WfPoint at = wf_point_lerp (corners[segment], corners[segment + 1], (double) step / n_steps);
      const guint32 met = wf_point_distance (at, corners[2]) <= end->radius + 2
                              ? target
                              : find_touched_vertex (self, end, at, first_new);

      if (met != WF_SKELETON_NO_VERTEX) {
        wf_skeleton_link (self->skeleton, last, met);
        return;
      }

      const guint32 vertex = wf_skeleton_add (self->skeleton, at, end->radius);

      wf_skeleton_get (self->skeleton, vertex)->on_bridge = TRUE;
      wf_skeleton_link (self->skeleton, last, vertex);
      wf_vertex_index_add (&self->index, vertex);
      last = vertex;
    }
  }
}

/* The share of occluders among the blocked cells round the lines. */
static double
measure_clutter (const WfSkeleton *skeleton)
{
  const WfWalkable *grid = skeleton->walkable;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const double reach = CLUTTER_REACH_SHARE * wf_skeleton_get_side (skeleton);
  double n_blocked = 1, n_occluded = 0.01;

  for (guint32 i = 0; i < skeleton->vertices->len && grid->background != NULL; i++) {
    WfPoint at = wf_skeleton_get_point (skeleton, i);

    at.x += g_rand_double_range (random, -reach, reach);
    at.y += g_rand_double_range (random, -reach, reach);

    const gsize cell = wf_walkable_find (grid, wf_point_scale (at, grid->cell_size));

    if (wf_skeleton_get (skeleton, i)->degree > 0 && grid->cells[cell] == WF_CELL_BLOCKED) {
      n_blocked++;
      n_occluded += !grid->background[cell];
    }
  }
  return n_occluded / n_blocked;
}

static double
choose_gap (const WfBridger *self)
{
  const WfWalkable *grid = self->skeleton->walkable;
  const double longer_side = MAX (grid->width, grid->height);
  const double label_length =
      CLAMP (LABEL_CELLS, MIN_LABEL_SHARE * longer_side, MAX_LABEL_SHARE * longer_side);
  const double pairs_per_cell = pow (self->ends->len + 1, 2) / grid->width / grid->height;

  return MIN (MAX (GAP_WIDTHS * self->skeleton->path_width, label_length) * self->gap_share,
              cbrt (MAX_TRANSECT_CELLS / (G_PI * pairs_per_cell)));
}

void
wf_bridging_apply (WfSkeleton *skeleton, double gap)
{
  const gboolean given = !isnan (gap);
  g_autoptr (GArray) ends = WF_ARRAY_NEW (WfLooseEnd);
  g_autoptr (GArray) nearby = WF_ARRAY_NEW (guint32);
  WfBridger self = {
    .skeleton = skeleton,
    .gap_given = given,
    .ends = ends,
    .nearby = nearby,
  };

  wf_skeleton_search_init (&self.flood, skeleton);
  wf_vertex_index_init (&self.index, skeleton);
  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree > 0)
      wf_vertex_index_add (&self.index, i);
  }
  find_ends (&self);
  self.gap_share = given ? 1 : fmin (fmax (MAX_PLAIN_CLUTTER / measure_clutter (skeleton), MIN_GAP_SHARE), 1);
  self.gap = given ? gap : choose_gap (&self);
  self.side_gap = given ? gap : SIDE_GAP_SHARE * self.gap;
  self.bare_gap = given ? gap : BARE_GAP_SHARE * self.gap;
  wf_bridger_join_ends (&self);
  wf_bridger_join_sides (&self);
  wf_bridger_join_occluded (&self);
  wf_bridger_join_components (&self);
  wf_vertex_index_clear (&self.index);
  wf_skeleton_search_clear (&self.flood);
}
