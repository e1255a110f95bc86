#include "trace/auto/wf-pruning.h"

#include "trace/auto/wf-components.h"

/* How far a dead end must stick out of the path that it leaves, in its greatest radius. */
#define MIN_STUMP 0.7
#define MIN_DEAD_END 1.8
#define MAX_ROUNDS 6

/* A line is a sliver if it is this much narrower than the typical path, and has no more length than this. */
#define SLIVER_WIDTH 0.4
#define MAX_SLIVER_WIDTH 0.75
#define SLIVER_LENGTH 2.0
#define LETTER_CELLS 20

/* An end is frayed where it is this much narrower than the stretch behind it, which is some widths long. */
#define FRAYED 0.85
#define END_STRETCH 8
#define MAX_FRAYED_SHARE 0.6

/* A piece on its own is a path if it is this many times as long as wide, and not dwarfed by the longest. */
#define MIN_PIECE_LENGTH 12
#define MIN_ONLY_PIECE_LENGTH 3
#define MIN_PIECE_SHARE 0.03

/* A margin is this much wider than the paths, and has the picture's rim for one side along this share of it.
 */
#define MARGIN_WIDTH 2
#define MARGIN_RIM_SHARE 0.3

/* A fringe is no wider than this share of the typical path. */
#define MAX_FRINGE_WIDTH 0.6

static gboolean
is_sliver (const WfSkeleton *skeleton, double length, double width)
{
  const double usual = skeleton->path_width;

  return width < MIN (SLIVER_WIDTH * usual + 1, MAX_SLIVER_WIDTH * usual) &&
         length < MAX (SLIVER_LENGTH * usual, LETTER_CELLS);
}

/* @chain runs from a loose end to a junction. */
static gboolean
is_spur (const WfSkeleton *skeleton, const GArray *chain, double length, double min_reach)
{
  const WfJoint *tip = wf_skeleton_get_along (skeleton, chain, 0);
  const WfJoint *root = wf_skeleton_get_along (skeleton, chain, chain->len - 1);
  double widest = 0;

  for (guint i = 0; i < chain->len; i++)
    widest = MAX (widest, wf_skeleton_get_along (skeleton, chain, i)->radius);
  return length + tip->radius - root->radius < min_reach * widest + 1 ||
         is_sliver (skeleton, length, 2 * wf_skeleton_get_median_radius (skeleton, chain, chain->len));
}

/* The spurs of a round go together, so that both prongs of a forked end do. */
static gboolean
remove_spurs_once (WfSkeleton *skeleton, double min_reach)
{
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) doomed = WF_ARRAY_NEW (guint32);

  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree != 1 || wf_skeleton_is_cancelled (skeleton))
      continue;

    const double length = wf_skeleton_walk (skeleton, i, 0, chain);

    if (wf_skeleton_get_along (skeleton, chain, chain->len - 1)->degree > 2 &&
        is_spur (skeleton, chain, length, min_reach))
      g_array_append_vals (doomed, chain->data, chain->len - 1);
  }
  WF_ARRAY_FOREACH (guint32, joint, doomed)
    wf_skeleton_remove (skeleton, *joint);
  return doomed->len > 0;
}

static void
remove_spurs (WfSkeleton *skeleton, double min_reach)
{
  for (int round = 0; round < MAX_ROUNDS && !wf_skeleton_is_cancelled (skeleton); round++) {
    if (!remove_spurs_once (skeleton, min_reach))
      return;
  }
}

/* Where a path is cut aslant, its centre line curls into the sharp corner and so points the wrong way. */
static void
trim_ends (WfSkeleton *skeleton)
{
  g_autoptr (GArray) chain = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) doomed = WF_ARRAY_NEW (guint32);

  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    if (wf_skeleton_get (skeleton, i)->degree != 1 || wf_skeleton_is_cancelled (skeleton))
      continue;
    wf_skeleton_walk (skeleton, i, 0, chain);

    const guint stretch = MIN (chain->len, (guint) ceil (END_STRETCH * skeleton->path_width));
    const double whole = FRAYED * wf_skeleton_get_median_radius (skeleton, chain, stretch) - 0.5;
    guint n_frayed = 0;

    while (n_frayed + 1 < MAX_FRAYED_SHARE * stretch &&
           wf_skeleton_get_along (skeleton, chain, n_frayed)->radius < whole)
      n_frayed++;
    g_array_append_vals (doomed, chain->data, n_frayed);
  }
  WF_ARRAY_FOREACH (guint32, joint, doomed)
    wf_skeleton_remove (skeleton, *joint);
}

/* These are too short to have a direction. */
static void
remove_crumbs (WfSkeleton *skeleton)
{
  g_auto (WfPieces) pieces = { 0 };

  wf_pieces_init (&pieces, skeleton);
  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    const WfPiece *piece = wf_pieces_get (&pieces, i);

    if (piece->length > 0 && (piece->length < wf_piece_get_width (piece) / 2 ||
                              is_sliver (skeleton, piece->length, wf_piece_get_width (piece))))
      wf_skeleton_remove (skeleton, i);
  }
}

static gboolean
is_path (const WfSkeleton *skeleton, const WfPiece *piece, double longest)
{
  const double width = wf_piece_get_width (piece);

  if (piece->length == longest)
    return piece->length >= MIN_ONLY_PIECE_LENGTH * width;
  return piece->length >= MIN_PIECE_LENGTH * MAX (width, skeleton->path_width) &&
         piece->length >= MIN_PIECE_SHARE * longest;
}

static void
remove_patches (WfSkeleton *skeleton)
{
  g_auto (WfPieces) pieces = { 0 };
  double longest = 0;

  wf_pieces_init (&pieces, skeleton);
  WF_ARRAY_FOREACH (WfPiece, piece, pieces.pieces)
    longest = MAX (longest, piece->length);
  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    const WfPiece *piece = wf_pieces_get (&pieces, i);

    if (piece->length > 0 && !is_path (skeleton, piece, longest))
      wf_skeleton_remove (skeleton, i);
  }
}

static gboolean
touches_rim (const WfSkeleton *skeleton, const WfJoint *joint)
{
  const double across = MIN (joint->x, (float) skeleton->walkable->width - joint->x);
  const double down = MIN (joint->y, (float) skeleton->walkable->height - joint->y);

  return MIN (across, down) <= 1.02 * joint->radius + 2;
}

/* The blank round a floor plan has the colour of its corridors. Where the plan touches the rim, it cuts
 * narrow pieces off that margin. */
static void
remove_margins (WfSkeleton *skeleton)
{
  g_auto (WfPieces) pieces = { 0 };

  wf_pieces_init (&pieces, skeleton);

  g_autofree guint *n_at_rim = g_new0 (guint, pieces.pieces->len);
  gboolean has_margin = FALSE;

  for (guint32 i = 0; i < skeleton->joints->len; i++)
    n_at_rim[pieces.of_joint[i]] += touches_rim (skeleton, wf_skeleton_get (skeleton, i));
  for (guint i = 1; i < pieces.pieces->len; i++) {
    const WfPiece *piece = &g_array_index (pieces.pieces, WfPiece, i);

    has_margin |= n_at_rim[i] > MARGIN_RIM_SHARE * piece->length &&
                  wf_piece_get_width (piece) > MARGIN_WIDTH * skeleton->path_width;
  }
  for (guint32 i = 0; i < skeleton->joints->len && has_margin; i++) {
    if (n_at_rim[pieces.of_joint[i]] > MARGIN_RIM_SHARE * wf_pieces_get (&pieces, i)->length)
      wf_skeleton_remove (skeleton, i);
  }
}

/* A region round a floor plan leaves a fringe of blank sheet outside the walls, which is not a corridor. */
static void
remove_fringe (WfSkeleton *skeleton)
{
  if (!wf_walkable_is_background (skeleton->walkable))
    return;
  for (guint32 i = 0; i < skeleton->joints->len; i++) {
    const WfJoint *joint = wf_skeleton_get (skeleton, i);

    if (2 * joint->radius < MAX_FRINGE_WIDTH * skeleton->path_width &&
        wf_walkable_touches_region (skeleton->walkable, (WfPoint){ joint->x, joint->y }, joint->radius))
      wf_skeleton_remove (skeleton, i);
  }
}

void
wf_pruning_prepare (WfSkeleton *skeleton)
{
  static void (*const passes[]) (WfSkeleton *) = { remove_margins, remove_fringe, trim_ends, remove_crumbs };

  remove_spurs (skeleton, MIN_STUMP);
  for (gsize i = 0; i < G_N_ELEMENTS (passes) && !wf_skeleton_is_cancelled (skeleton); i++)
    passes[i](skeleton);
}

void
wf_pruning_finish (WfSkeleton *skeleton)
{
  remove_spurs (skeleton, MIN_DEAD_END);
  remove_patches (skeleton);
}
