#include "trace/auto/wf-pruning.h"

#include "trace/auto/wf-components.h"
#include "trace/auto/wf-transect.h"

/* A dead end is a spur unless it sticks out of the path that it leaves by this many times its greatest
 * radius. */
#define MIN_SPUR_BEFORE_BRIDGING 0.7
#define MIN_SPUR_AFTER_BRIDGING 1.8
#define MAX_ROUNDS 6

/* In path widths. The greatest radius counts for no more than the first, or a path that leaves a plaza would
 * be a spur. An end with the second radius stops well short of where its path does, and is extended. */
#define MAX_SPUR_RADIUS 0.7
#define MIN_BLUNT_RADIUS 0.6

/* A line is a sliver if it is both narrow and short. The first three limits are in typical path widths. */
#define SLIVER_WIDTH 0.4
#define MAX_SLIVER_WIDTH 0.75
#define SLIVER_LENGTH 2.0
#define LETTER_CELLS 20

/* An end tapers where its radius is below this share of the median over the last END_STRETCH path widths. At
 * most MAX_TAPERED_SHARE of that stretch is cut off. */
#define TAPERED 0.85
#define END_STRETCH 8
#define MAX_TAPERED_SHARE 0.6

/* A component is a path if it is this many times as long as it is wide, and has MIN_COMPONENT_SHARE of the
 * longest one's length. The longest one need only meet MIN_ONLY_COMPONENT_LENGTH. */
#define MIN_COMPONENT_LENGTH 12
#define MIN_ONLY_COMPONENT_LENGTH 3
#define MIN_COMPONENT_SHARE 0.03

/* A component is the picture's margin if it is this many path widths wide, and touches the picture's border
 * along this share of its length. */
#define MARGIN_WIDTH 2
#define MARGIN_RIM_SHARE 0.3

/* The blank strip inside the edge of a region is dropped if it is narrower than this, in path widths. */
#define MAX_FRINGE_WIDTH 0.6

static gboolean
is_sliver (const WfSkeleton *skeleton, double length, double width)
{
  const double usual = skeleton->path_width;

  return width < MIN (SLIVER_WIDTH * usual + 1, MAX_SLIVER_WIDTH * usual) &&
         length < MAX (SLIVER_LENGTH * usual, LETTER_CELLS);
}

/* @chain runs from a loose end to a fork. */
static gboolean
is_spur (const WfSkeleton *skeleton, const GArray *chain, double length, double min_protrusion)
{
  const WfVertex *tip = wf_skeleton_get_along (skeleton, chain, 0);
  const WfVertex *root = wf_skeleton_get_along (skeleton, chain, chain->len - 1);
  double widest = 0;

  for (guint i = 0; i < chain->len; i++)
    widest = MAX (widest, wf_skeleton_get_along (skeleton, chain, i)->radius);
  return length + tip->radius - root->radius <
             min_protrusion * MIN (widest, MAX_SPUR_RADIUS * skeleton->path_width) + 1 ||
         is_sliver (skeleton, length, 2 * wf_skeleton_get_median_radius (skeleton, chain, chain->len));
}

/* Finds all the spurs before it removes any. Otherwise one prong of a forked end would survive as the end of
 * the line. */
static gboolean
remove_spurs_once (WfSkeleton *skeleton, double min_protrusion)
{
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) to_remove = WF_ARRAY_NEW (guint32);

  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree != 1 || wf_skeleton_is_cancelled (skeleton))
      continue;

    const double length = wf_skeleton_list_chain (skeleton, i, 0, chain);

    if (wf_skeleton_get_along (skeleton, chain, chain->len - 1)->degree > 2 &&
        is_spur (skeleton, chain, length, min_protrusion))
      g_array_append_vals (to_remove, chain->data, chain->len - 1);
  }
  WF_ARRAY_FOREACH (guint32, vertex, to_remove)
    wf_skeleton_remove (skeleton, *vertex);
  return to_remove->len > 0;
}

static void
remove_spurs (WfSkeleton *skeleton, double min_protrusion)
{
  for (int round = 0; round < MAX_ROUNDS && !wf_skeleton_is_cancelled (skeleton); round++) {
    if (!remove_spurs_once (skeleton, min_protrusion))
      return;
  }
}

/* Where a label cuts a path at a slant, the centre line curls into the sharp corner. That part is removed,
 * since it would mislead bridging about the path's direction. */
static void
trim_ends (WfSkeleton *skeleton)
{
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) to_remove = WF_ARRAY_NEW (guint32);

  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree != 1 || wf_skeleton_is_cancelled (skeleton))
      continue;
    wf_skeleton_list_chain (skeleton, i, 0, chain);

    const guint stretch = MIN (chain->len, (guint) ceil (END_STRETCH * skeleton->path_width));
    const double full_radius = TAPERED * wf_skeleton_get_median_radius (skeleton, chain, stretch) - 0.5;
    guint n_tapered = 0;

    while (n_tapered + 1 < MAX_TAPERED_SHARE * stretch &&
           wf_skeleton_get_along (skeleton, chain, n_tapered)->radius < full_radius)
      n_tapered++;
    g_array_append_vals (to_remove, chain->data, n_tapered);
  }
  WF_ARRAY_FOREACH (guint32, vertex, to_remove)
    wf_skeleton_remove (skeleton, *vertex);
}

/* Removes slivers, and components that are too short to have a direction. */
static void
remove_specks (WfSkeleton *skeleton)
{
  g_auto (WfComponents) components = { 0 };

  wf_components_init (&components, skeleton);
  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    const WfComponent *component = wf_components_get (&components, i);

    if (component->length > 0 &&
        (component->length < wf_component_get_width (component) / 2 ||
         is_sliver (skeleton, component->length, wf_component_get_width (component))))
      wf_skeleton_remove (skeleton, i);
  }
}

static gboolean
is_path (const WfSkeleton *skeleton, const WfComponent *component, double longest)
{
  const double width = wf_component_get_width (component);

  if (component->length == longest)
    return component->length >= MIN_ONLY_COMPONENT_LENGTH * width;
  return component->length >= MIN_COMPONENT_LENGTH * MAX (width, skeleton->path_width) &&
         component->length >= MIN_COMPONENT_SHARE * longest;
}

static void
remove_patches (WfSkeleton *skeleton)
{
  g_auto (WfComponents) components = { 0 };
  double longest = 0;

  wf_components_init (&components, skeleton);
  WF_ARRAY_FOREACH (WfComponent, component, components.components)
    longest = MAX (longest, component->length);

  g_autofree guint8 *is_stroked = g_malloc0 (components.components->len);

  for (guint32 i = 0; i < skeleton->vertices->len && wf_walkable_has_strokes (skeleton->walkable); i++)
    is_stroked[components.of_vertex[i]] |= wf_skeleton_get (skeleton, i)->is_anchored;
  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    const WfComponent *component = wf_components_get (&components, i);

    if (component->length > 0 && !is_stroked[components.of_vertex[i]] &&
        !is_path (skeleton, component, longest))
      wf_skeleton_remove (skeleton, i);
  }
}

static gboolean
touches_rim (const WfSkeleton *skeleton, const WfVertex *vertex)
{
  const double across = MIN (vertex->x, (float) skeleton->walkable->width - vertex->x);
  const double down = MIN (vertex->y, (float) skeleton->walkable->height - vertex->y);

  return MIN (across, down) <= 1.02 * vertex->radius + 2;
}

/* The blank paper round a floor plan has the colour of its corridors, and must go. Where the plan touches the
 * picture's border it cuts the margin into parts, some of them narrow. So once one wide part is found, every
 * component along the border is removed. */
static void
remove_margins (WfSkeleton *skeleton)
{
  g_auto (WfComponents) components = { 0 };

  wf_components_init (&components, skeleton);

  g_autofree guint *n_at_rim = g_new0 (guint, components.components->len);
  gboolean has_margin = FALSE;

  for (guint32 i = 0; i < skeleton->vertices->len; i++)
    n_at_rim[components.of_vertex[i]] += touches_rim (skeleton, wf_skeleton_get (skeleton, i));
  for (guint i = 1; i < components.components->len; i++) {
    const WfComponent *component = &g_array_index (components.components, WfComponent, i);

    has_margin |= n_at_rim[i] > MARGIN_RIM_SHARE * component->length &&
                  wf_component_get_width (component) > MARGIN_WIDTH * skeleton->path_width;
  }
  for (guint32 i = 0; i < skeleton->vertices->len && has_margin; i++) {
    if (n_at_rim[components.of_vertex[i]] > MARGIN_RIM_SHARE * wf_components_get (&components, i)->length)
      wf_skeleton_remove (skeleton, i);
  }
}

/* A region drawn round a floor plan includes a strip of blank paper outside the walls, which is not a
 * corridor. */
static void
remove_fringe (WfSkeleton *skeleton)
{
  if (!wf_walkable_has_paper_colour (skeleton->walkable))
    return;
  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    const WfVertex *vertex = wf_skeleton_get (skeleton, i);

    if (2 * vertex->radius < MAX_FRINGE_WIDTH * skeleton->path_width &&
        wf_walkable_touches_region (skeleton->walkable, (WfPoint){ vertex->x, vertex->y }, vertex->radius))
      wf_skeleton_remove (skeleton, i);
  }
}

void
wf_pruning_extend_ends (WfSkeleton *skeleton)
{
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);

  for (guint32 i = 0, n = skeleton->vertices->len; i < n && !wf_skeleton_is_cancelled (skeleton); i++) {
    const WfVertex tip = *wf_skeleton_get (skeleton, i);

    if (tip.degree != 1 || tip.on_bridge || tip.radius < MIN_BLUNT_RADIUS * skeleton->path_width)
      continue;
    wf_skeleton_list_chain (skeleton, i, 0, chain);

    const WfPoint at = wf_vertex_get_point (&tip);
    const WfPoint heading =
        wf_point_direction (wf_vertex_get_point (wf_skeleton_get_along (
                                skeleton, chain, MIN ((guint) (2 * tip.radius), chain->len - 1))),
                            at);
    const WfTransect ahead = wf_transect_measure (
        skeleton->walkable, at, wf_point_add (at, wf_point_scale (heading, 3 * tip.radius)));
    const double length = ahead.forbidden ? 0 : ahead.clear - skeleton->path_width / 2;

    if (length > skeleton->path_width / 4)
      wf_skeleton_add_line (skeleton, i, WF_SKELETON_NO_VERTEX,
                            (WfPoint[]){ at, wf_point_add (at, wf_point_scale (heading, length)) }, 2);
  }
}

void
wf_pruning_prepare (WfSkeleton *skeleton)
{
  static void (*const passes[]) (WfSkeleton *) = { remove_margins, remove_fringe, trim_ends, remove_specks };

  remove_spurs (skeleton, MIN_SPUR_BEFORE_BRIDGING);
  for (gsize i = 0; i < G_N_ELEMENTS (passes) && !wf_skeleton_is_cancelled (skeleton); i++)
    passes[i](skeleton);
}

void
wf_pruning_finish (WfSkeleton *skeleton)
{
  remove_spurs (skeleton, MIN_SPUR_AFTER_BRIDGING);
  remove_patches (skeleton);
}
