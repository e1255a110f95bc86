#include "base/wf-heap.h"
#include "trace/auto/wf-bridging-private.h"

/* Where a label or a tree hides a bend or a junction, the lines round it need not point at each other, or
 * even end. So a search feels its way under the cover, from each end that is still loose and each sharp
 * corner. */

#define MAX_REACH 200
#define GROUND_COST 4
#define TURNING_COST 0.7

#define MAX_GROUND_SHARE 0.35
#define MAX_GROUND_AHEAD 0.7
#define CLEAN_GROUND_SHARE 0.2
#define MAX_TURN (60 * WF_DEGREE)

/* Less cover than this, in cells, may be just the outlines of two paths. */
#define MIN_COVER 7
#define MIN_SIDEWAYS_COVER 18

/* These bridges are guesses, so they must save this many times more than the others. */
#define CAUTION 2.5

/* A corner turns by this much between arms of so many radii, and cells. */
#define MIN_CORNER_TURN (50 * WF_DEGREE)
#define ARM_RADII 2.5
#define ARM_CELLS 8

/* A short piece that is wider than the paths by more than this is a roof. */
#define MAX_STUMP_WIDTH 1.25

typedef struct {
  float cost; /* 0 until it is reached. */
  float length, blocked, ground;
  guint32 before;
  guint32 joint; /* 1 more than a joint here, or 0. */
} Spot;

/* The search keeps to a square of spots round its start. */
typedef struct {
  WfBridger *bridger;
  WfPieces pieces;
  guint32 n_known; /* The joints that those cover. */
  int reach, side, left, top;
  Spot *spots;
  GArray *touched; /* Of guint32. */
  WfHeap queue;
} Search;

static gboolean
may_be_path (const Search *self, guint32 joint)
{
  const WfPiece *piece = joint < self->n_known ? wf_pieces_get (&self->pieces, joint) : NULL;

  return piece == NULL || wf_piece_is_firm (piece) ||
         wf_piece_get_width (piece) <= MAX_STUMP_WIDTH * self->bridger->skeleton->path_width;
}

static WfPoint
get_spot_point (const Search *self, guint32 spot)
{
  const div_t place = div ((int) spot, self->side);

  return (WfPoint){ self->left + place.rem + 0.5, self->top + place.quot + 0.5 };
}

static guint32
touch (Search *self, int x, int y)
{
  const guint32 spot = (y - self->top) * self->side + x - self->left;

  g_array_append_val (self->touched, spot);
  return spot;
}

static void
begin (Search *self, const WfLooseEnd *start, double budget)
{
  WfBridger *bridger = self->bridger;

  WF_ARRAY_FOREACH (guint32, spot, self->touched)
    self->spots[*spot] = (Spot){ 0 };
  g_array_set_size (self->touched, 0);
  self->queue.length = 0;
  self->left = (int) start->at.x - self->side / 2;
  self->top = (int) start->at.y - self->side / 2;

  wf_bridger_flood (bridger, start->joint, CAUTION * budget);
  wf_joint_index_find (&bridger->index, start->at, budget, bridger->nearby);
  WF_ARRAY_FOREACH (guint32, joint, bridger->nearby) {
    const WfJoint *target = wf_skeleton_get (bridger->skeleton, *joint);

    if (target->degree < WF_JOINT_MAX_DEGREE && may_be_path (self, *joint))
      self->spots[touch (self, (int) target->x, (int) target->y)].joint = *joint + 1;
  }

  const guint32 first = touch (self, (int) start->at.x, (int) start->at.y);

  self->spots[first] = (Spot){ .cost = 1, .before = first };
  wf_heap_push (&self->queue, 1, first);
}

static void
spread (Search *self, guint32 from, WfPoint heading, double budget)
{
  const WfWalkable *grid = self->bridger->skeleton->walkable;
  const WfPoint here = get_spot_point (self, from);
  const Spot last = self->spots[from];

  for (int i = 0; i < 9; i++) {
    const int across = i % 3 - 1, down = i / 3 - 1, x = (int) here.x + across, y = (int) here.y + down;
    const gssize cell = (gssize) y * grid->width + x;

    if (i == 4 || x < 0 || y < 0 || x >= grid->width || y >= grid->height ||
        grid->cells[cell] == WF_CELL_FORBIDDEN)
      continue;

    const float step = across != 0 && down != 0 ? (float) M_SQRT2 : 1;
    const float blocked = grid->cells[cell] == WF_CELL_BLOCKED ? step : 0;
    const float ground = grid->ground[cell] ? blocked : 0;
    const double astray = step - wf_point_dot (heading, (WfPoint){ across, down });
    const float cost = last.cost + step + (GROUND_COST - 1) * ground + (float) (TURNING_COST * astray);
    const guint32 next = from + down * self->side + across;
    Spot *spot = &self->spots[next];

    if (cost <= budget && (spot->cost == 0 || cost < spot->cost)) {
      *spot =
          (Spot){ cost, last.length + step, last.blocked + blocked, last.ground + ground, from, spot->joint };
      wf_heap_push (&self->queue, cost, touch (self, x, y));
    }
  }
}

/* The way that was found, as two straight legs. */
static void
build_to (Search *self, const WfLooseEnd *start, guint32 last)
{
  const guint32 target = self->spots[last].joint - 1;
  const WfPoint finish = wf_bridger_get_point (self->bridger, target);
  WfPoint bend = start->at;

  for (guint32 spot = last; self->spots[spot].before != spot; spot = self->spots[spot].before) {
    const WfPoint at = get_spot_point (self, spot);

    if (wf_segment_distance (start->at, finish, at) > wf_segment_distance (start->at, finish, bend))
      bend = at;
  }
  if (!wf_transect_measure (self->bridger->skeleton->walkable, start->at, bend).forbidden &&
      !wf_transect_measure (self->bridger->skeleton->walkable, bend, finish).forbidden)
    wf_bridger_build (self->bridger, start, bend, target);
}

static gboolean
is_plausible (const Search *self, const WfLooseEnd *start, guint32 index)
{
  const Spot *spot = &self->spots[index];
  const double cover = spot->blocked - spot->ground,
               turn = wf_loose_end_get_turn (start, get_spot_point (self, index));
  const gboolean clean = spot->ground <= CLEAN_GROUND_SHARE * spot->blocked;

  if (spot->blocked > self->bridger->gap)
    return FALSE;
  if (spot->length <= 2 * start->radius && spot->ground <= 1)
    return TRUE; /* The two lines are on the same path. */
  if (!wf_bridger_is_loose (self->bridger, start))
    return clean && cover >= MIN_COVER && turn <= MAX_TURN;
  if (turn > MAX_TURN)
    return clean && cover >= MIN_SIDEWAYS_COVER;
  return spot->ground <= MAX_GROUND_SHARE * spot->blocked &&
         (cover >= MIN_COVER || wf_skeleton_get (self->bridger->skeleton, spot->joint - 1)->degree == 1);
}

/* An end or a corner with open ground ahead of it is whole. */
static gboolean
faces_cover (const Search *self, const WfLooseEnd *start)
{
  const WfPoint ahead =
      wf_point_add (start->at, wf_point_scale (start->heading, 1.5 * start->radius + 2 * MIN_COVER));
  const WfTerrain terrain = wf_transect_measure (self->bridger->skeleton->walkable, start->at, ahead);

  return terrain.ground <= MAX_GROUND_AHEAD * terrain.blocked;
}

static void
search_from (Search *self, const WfLooseEnd *start, double gap)
{
  const double budget = MIN (gap + 3 * self->bridger->skeleton->path_width, self->reach);

  if (wf_skeleton_is_cancelled (self->bridger->skeleton) || !may_be_path (self, start->joint) ||
      !faces_cover (self, start))
    return;
  begin (self, start, budget);
  while (self->queue.length > 0) {
    const WfHeapEntry entry = wf_heap_pop (&self->queue);
    const Spot *spot = &self->spots[entry.item];

    if (entry.key > spot->cost)
      continue;
    if (spot->joint != 0 &&
        wf_bridger_is_short_cut (self->bridger, spot->joint - 1, CAUTION * spot->length)) {
      if (is_plausible (self, start, entry.item))
        build_to (self, start, entry.item);
      return;
    }
    spread (self, entry.item, start->heading, budget);
  }
}

/* The direction in which the line leaves @start by its link number @way, up to any fork or end. */
static WfPoint
get_arm (const WfSkeleton *skeleton, guint32 start, guint way)
{
  const WfJoint *corner = wf_skeleton_get (skeleton, start);
  const int n_steps = (int) (ARM_RADII * MIN (corner->radius, skeleton->path_width) + ARM_CELLS);
  guint32 before = start, at = corner->next[way];

  for (int step = 1; step < n_steps && wf_skeleton_get (skeleton, at)->degree == 2; step++) {
    const WfJoint *joint = wf_skeleton_get (skeleton, at);
    const guint32 next = joint->next[joint->next[0] == before];

    before = at;
    at = next;
  }

  const WfPoint arm =
      wf_point_subtract (wf_joint_get_point (wf_skeleton_get (skeleton, at)), wf_joint_get_point (corner));

  return wf_point_scale (arm, 1 / MAX (hypot (arm.x, arm.y), 1));
}

/* Points out of the corner at @joint, and is the longer the sharper that is. */
static WfPoint
get_thrust (const WfSkeleton *skeleton, guint32 joint)
{
  if (wf_skeleton_get (skeleton, joint)->degree != 2)
    return (WfPoint){ 0, 0 };
  return wf_point_scale (wf_point_add (get_arm (skeleton, joint, 0), get_arm (skeleton, joint, 1)), -1);
}

static double
get_sharpness (const WfSkeleton *skeleton, guint32 joint)
{
  return wf_point_distance (get_thrust (skeleton, joint), (WfPoint){ 0, 0 });
}

static void
search_from_corners (Search *self)
{
  const WfSkeleton *skeleton = self->bridger->skeleton;

  for (guint32 i = 0; i < self->n_known && !wf_skeleton_is_cancelled (skeleton); i++) {
    const WfJoint joint = *wf_skeleton_get (skeleton, i);
    const double sharpness = get_sharpness (skeleton, i);

    if (wf_piece_is_firm (wf_pieces_get (&self->pieces, i)) && sharpness >= 2 * sin (MIN_CORNER_TURN / 2) &&
        sharpness >= get_sharpness (skeleton, joint.next[0]) &&
        sharpness >= get_sharpness (skeleton, joint.next[1])) {
      const WfLooseEnd corner = { i, wf_joint_get_point (&joint),
                                  wf_point_scale (get_thrust (skeleton, i), 1 / sharpness), joint.radius };

      search_from (self, &corner, self->bridger->bare_gap);
    }
  }
}

void
wf_bridger_join_under_cover (WfBridger *self)
{
  if (self->skeleton->walkable->ground == NULL)
    return;

  const int reach = (int) MIN (self->gap + 3 * self->skeleton->path_width, MAX_REACH), side = 2 * reach + 5;
  g_autofree Spot *spots = g_new0 (Spot, (gsize) side * side);
  g_autoptr (GArray) touched = WF_ARRAY_NEW (guint32);
  Search search = { self,           .n_known = self->skeleton->joints->len,
                    .reach = reach, .side = side,
                    .spots = spots, .touched = touched };

  wf_pieces_init (&search.pieces, self->skeleton);
  WF_ARRAY_FOREACH (WfLooseEnd, end, self->ends) {
    if (wf_bridger_is_loose (self, end))
      search_from (&search, end, self->gap);
  }
  search_from_corners (&search);
  wf_pieces_clear (&search.pieces);
  wf_heap_clear (&search.queue);
}
