/* The pass of bridging that finds bends and junctions hidden under a label or a tree. The lines round such an
 * occluder need not point at each other, or even end. So Dijkstra's algorithm searches the cells from each
 * remaining loose end and each sharp corner, preferring occluded cells to background, until it meets a
 * line. */

#include "base/wf-heap.h"
#include "trace/auto/wf-bridging-private.h"

/* Costs are in cells of length. A step over background costs BACKGROUND_COST times as much as any other, and
 * a step away from the start's heading costs extra. */
#define MAX_BUDGET 200
#define BACKGROUND_COST 4
#define TURNING_COST 0.7

/* Limits on the share of background among the blocked cells: under a bridge from an end, just ahead of the
 * start, and under a bridge that starts at a corner or turns by more than MAX_TURN. */
#define MAX_BACKGROUND_SHARE 0.35
#define MAX_BACKGROUND_AHEAD 0.7
#define CLEAN_BACKGROUND_SHARE 0.2
#define MAX_TURN (60 * WF_DEGREE)

/* A bridge must pass under this many occluded cells, or more if it leaves sideways. Fewer may be just the
 * outlines of two paths that lie side by side. */
#define MIN_OCCLUDED 7
#define MIN_OCCLUDED_SIDEWAYS 18

/* These bridges are less certain, so the detour that they save must be this many times longer than for the
 * others. */
#define EXTRA_DETOUR 2.5

/* A corner is where a line turns by at least this angle, measured between two arms. Each arm is ARM_RADII
 * radii plus ARM_CELLS cells long. */
#define MIN_CORNER_TURN (50 * WF_DEGREE)
#define ARM_RADII 2.5
#define ARM_CELLS 8

/* A component that is not elongated, and is more than this many path widths wide, is taken for a roof. */
#define MAX_SHORT_PATH_WIDTH 1.25

typedef struct {
  float cost; /* 0 until it is reached. */
  float length, blocked, background;
  guint32 before;
  guint32 vertex; /* The vertex in this cell plus 1, or 0 if there is none. */
} SearchCell;

/* Each search stays in a square window of cells round its start. */
typedef struct {
  WfBridger *bridger;
  WfComponents components;
  guint32 n_known; /* How many vertices there were when the components were found. */
  int max_budget, side, left, top;
  SearchCell *window;
  GArray *touched; /* Of guint32: the cells of the window to reset before the next search. */
  WfHeap queue;
} Search;

static gboolean
may_be_path (const Search *self, guint32 vertex)
{
  const WfComponent *component =
      vertex < self->n_known ? wf_components_get (&self->components, vertex) : NULL;

  return component == NULL || wf_component_is_elongated (component) ||
         wf_component_get_width (component) <= MAX_SHORT_PATH_WIDTH * self->bridger->skeleton->path_width;
}

static WfPoint
get_cell_centre (const Search *self, guint32 cell)
{
  const div_t position = div ((int) cell, self->side);

  return (WfPoint){ self->left + position.rem + 0.5, self->top + position.quot + 0.5 };
}

static guint32
touch (Search *self, int x, int y)
{
  const guint32 cell = (y - self->top) * self->side + x - self->left;

  g_array_append_val (self->touched, cell);
  return cell;
}

static void
begin (Search *self, const WfLooseEnd *start, double budget)
{
  WfBridger *bridger = self->bridger;

  WF_ARRAY_FOREACH (guint32, cell, self->touched)
    self->window[*cell] = (SearchCell){ 0 };
  g_array_set_size (self->touched, 0);
  self->queue.length = 0;
  self->left = (int) start->at.x - self->side / 2;
  self->top = (int) start->at.y - self->side / 2;

  wf_bridger_flood (bridger, start->vertex, EXTRA_DETOUR * budget);
  wf_vertex_index_find (&bridger->index, start->at, budget, bridger->nearby);
  WF_ARRAY_FOREACH (guint32, vertex, bridger->nearby) {
    const WfVertex *target = wf_skeleton_get (bridger->skeleton, *vertex);

    if (target->degree < WF_VERTEX_MAX_DEGREE && may_be_path (self, *vertex))
      self->window[touch (self, (int) target->x, (int) target->y)].vertex = *vertex + 1;
  }

  const guint32 first = touch (self, (int) start->at.x, (int) start->at.y);

  self->window[first] = (SearchCell){ .cost = 1, .before = first };
  wf_heap_push (&self->queue, 1, first);
}

static void
relax_neighbours (Search *self, guint32 from, WfPoint heading, double budget)
{
  const WfWalkable *grid = self->bridger->skeleton->walkable;
  const WfPoint here = get_cell_centre (self, from);
  const SearchCell last = self->window[from];

  for (int i = 0; i < 9; i++) {
    const int across = i % 3 - 1, down = i / 3 - 1, x = (int) here.x + across, y = (int) here.y + down;
    const gssize on_grid = (gssize) y * grid->width + x;

    if (i == 4 || x < 0 || y < 0 || x >= grid->width || y >= grid->height ||
        grid->cells[on_grid] == WF_CELL_FORBIDDEN)
      continue;

    const float step = across != 0 && down != 0 ? (float) M_SQRT2 : 1;
    const float blocked = grid->cells[on_grid] == WF_CELL_BLOCKED ? step : 0;
    const float background = grid->background[on_grid] ? blocked : 0;
    const double deviation = step - wf_point_dot (heading, (WfPoint){ across, down });
    const float cost =
        last.cost + step + (BACKGROUND_COST - 1) * background + (float) (TURNING_COST * deviation);
    const guint32 next = from + down * self->side + across;
    SearchCell *cell = &self->window[next];

    if (cost <= budget && (cell->cost == 0 || cost < cell->cost)) {
      *cell = (SearchCell){ cost, last.length + step, last.blocked + blocked, last.background + background,
                            from, cell->vertex };
      wf_heap_push (&self->queue, cost, touch (self, x, y));
    }
  }
}

/* Builds a bridge along the path that the search found to @last, simplified to two straight segments. */
static void
build_to (Search *self, const WfLooseEnd *start, guint32 last)
{
  const guint32 target = self->window[last].vertex - 1;
  const WfPoint finish = wf_bridger_get_point (self->bridger, target);
  WfPoint bend = start->at;

  for (guint32 cell = last; self->window[cell].before != cell; cell = self->window[cell].before) {
    const WfPoint at = get_cell_centre (self, cell);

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
  const SearchCell *cell = &self->window[index];
  const double occluded = cell->blocked - cell->background,
               turn = wf_loose_end_get_turn (start, get_cell_centre (self, index));
  const gboolean is_mostly_occluded = cell->background <= CLEAN_BACKGROUND_SHARE * cell->blocked;

  if (cell->blocked > self->bridger->gap)
    return FALSE;
  if (cell->length <= 2 * start->radius && cell->background <= 1)
    return TRUE; /* The two lines are on the same path. */
  if (!wf_bridger_is_loose (self->bridger, start))
    return is_mostly_occluded && occluded >= MIN_OCCLUDED && turn <= MAX_TURN;
  if (turn > MAX_TURN)
    return is_mostly_occluded && occluded >= MIN_OCCLUDED_SIDEWAYS;
  return cell->background <= MAX_BACKGROUND_SHARE * cell->blocked &&
         (occluded >= MIN_OCCLUDED ||
          wf_skeleton_get (self->bridger->skeleton, cell->vertex - 1)->degree == 1);
}

/* An end or a corner with plain background ahead of it is real, and needs no bridge. */
static gboolean
faces_occluder (const Search *self, const WfLooseEnd *start)
{
  const WfPoint ahead =
      wf_point_add (start->at, wf_point_scale (start->heading, 1.5 * start->radius + 2 * MIN_OCCLUDED));
  const WfTransect transect = wf_transect_measure (self->bridger->skeleton->walkable, start->at, ahead);

  return transect.background <= MAX_BACKGROUND_AHEAD * transect.blocked;
}

static void
search_from (Search *self, const WfLooseEnd *start, double gap)
{
  const double budget = MIN (gap + 3 * self->bridger->skeleton->path_width, self->max_budget);

  if (wf_skeleton_is_cancelled (self->bridger->skeleton) || !may_be_path (self, start->vertex) ||
      !faces_occluder (self, start))
    return;
  begin (self, start, budget);
  while (self->queue.length > 0) {
    const WfHeapEntry popped = wf_heap_pop (&self->queue);
    const SearchCell *cell = &self->window[popped.item];

    if (popped.key > cell->cost)
      continue;
    if (cell->vertex != 0 &&
        wf_bridger_is_short_cut (self->bridger, cell->vertex - 1, EXTRA_DETOUR * cell->length)) {
      if (is_plausible (self, start, popped.item))
        build_to (self, start, popped.item);
      return;
    }
    relax_neighbours (self, popped.item, start->heading, budget);
  }
}

/* Returns the direction in which the line leaves @start through @slot. The arm stops early at a fork or an
 * end. */
static WfPoint
get_arm (const WfSkeleton *skeleton, guint32 start, guint slot)
{
  const WfVertex *corner = wf_skeleton_get (skeleton, start);
  const int n_steps = (int) (ARM_RADII * MIN (corner->radius, skeleton->path_width) + ARM_CELLS);
  guint32 before = start, at = corner->next[slot];

  for (int step = 1; step < n_steps && wf_skeleton_get (skeleton, at)->degree == 2; step++) {
    const WfVertex *vertex = wf_skeleton_get (skeleton, at);
    const guint32 next = vertex->next[vertex->next[0] == before];

    before = at;
    at = next;
  }

  const WfPoint arm = wf_point_subtract (wf_skeleton_get_point (skeleton, at), wf_vertex_get_point (corner));

  return wf_point_scale (arm, 1 / MAX (hypot (arm.x, arm.y), 1));
}

/* Returns a vector that points out of the corner at @vertex. The sharper the corner, the longer it is. */
static WfPoint
get_outward_vector (const WfSkeleton *skeleton, guint32 vertex)
{
  if (wf_skeleton_get (skeleton, vertex)->degree != 2)
    return (WfPoint){ 0, 0 };
  return wf_point_scale (wf_point_add (get_arm (skeleton, vertex, 0), get_arm (skeleton, vertex, 1)), -1);
}

static double
get_sharpness (const WfSkeleton *skeleton, guint32 vertex)
{
  return wf_point_distance (get_outward_vector (skeleton, vertex), (WfPoint){ 0, 0 });
}

static void
search_from_corners (Search *self)
{
  const WfSkeleton *skeleton = self->bridger->skeleton;

  for (guint32 i = 0; i < self->n_known && !wf_skeleton_is_cancelled (skeleton); i++) {
    const WfVertex vertex = *wf_skeleton_get (skeleton, i);
    const double sharpness = get_sharpness (skeleton, i);

    if (wf_component_is_elongated (wf_components_get (&self->components, i)) &&
        sharpness >= 2 * sin (MIN_CORNER_TURN / 2) && sharpness >= get_sharpness (skeleton, vertex.next[0]) &&
        sharpness >= get_sharpness (skeleton, vertex.next[1])) {
      const WfLooseEnd corner = { i, wf_vertex_get_point (&vertex),
                                  wf_point_scale (get_outward_vector (skeleton, i), 1 / sharpness),
                                  vertex.radius };

      search_from (self, &corner, self->bridger->bare_gap);
    }
  }
}

void
wf_bridger_join_occluded (WfBridger *self)
{
  if (self->skeleton->walkable->background == NULL)
    return;

  const int max_budget = (int) MIN (self->gap + 3 * self->skeleton->path_width, MAX_BUDGET),
            side = 2 * max_budget + 5;
  g_autofree SearchCell *window = g_new0 (SearchCell, (gsize) side * side);
  g_autoptr (GArray) touched = WF_ARRAY_NEW (guint32);
  Search search = { self,
                    .n_known = self->skeleton->vertices->len,
                    .max_budget = max_budget,
                    .side = side,
                    .window = window,
                    .touched = touched };

  wf_components_init (&search.components, self->skeleton);
  WF_ARRAY_FOREACH (WfLooseEnd, end, self->ends) {
    if (wf_bridger_is_loose (self, end))
      search_from (&search, end, self->gap);
  }
  search_from_corners (&search);
  wf_components_clear (&search.components);
  wf_heap_clear (&search.queue);
}
