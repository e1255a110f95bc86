#include "trace/follow/wf-follow-search.h"

#include "base/wf-array.h"

/* The most that a step costs extra, as a share of its length, for being off the middle of a path, and for
 * being on a path that is too narrow. */
#define OFF_CENTRE_PENALTY 4.0
#define NARROW_PENALTY 0.5

/* A hop costs this many times its length. */
#define HOP_COST 3.0

/* Hops up to this many times as long as the shortest are queued together, so that the search chooses among
 * them by total cost. */
#define LIKE_HOPS 1.5

#define CELLS_PER_CANCEL_CHECK 4096

static inline double
get_step_length (int direction)
{
  return direction % 2 == 0 ? 1 : G_SQRT2;
}

static inline double
estimate (const WfFollowSearch *self, int cell)
{
  const int across = ABS (cell % self->follow_grid->width - self->goal_x);
  const int down = ABS (cell / self->follow_grid->width - self->goal_y);

  return MAX (across, down) + (G_SQRT2 - 1) * MIN (across, down);
}

static inline void
relax (WfFollowSearch *self, int cell, double cost, int mark)
{
  if (self->marks[cell] != 0 && self->costs[cell] <= (float) cost)
    return;
  self->marks[cell] = (guint8) (WF_FOLLOW_SEEN | mark);
  self->costs[cell] = (float) cost;
  wf_bucket_queue_push (&self->open, cost + estimate (self, cell), cell);
}

WfFollowSearch *
wf_follow_search_new (const WfFollowGrid *follow_grid, int start)
{
  const gsize n_cells = (gsize) follow_grid->width * follow_grid->height;
  WfFollowSearch *self = g_new0 (WfFollowSearch, 1);

  self->follow_grid = follow_grid;
  self->start = start;
  self->marks = g_new0 (guint8, n_cells);
  self->costs = g_new0 (float, n_cells);
  self->peaks = g_new0 (guint16, n_cells);
  self->edge_cells = WF_ARRAY_NEW (int);
  wf_bucket_queue_init (&self->open);
  relax (self, start, 0, 0);
  return self;
}

void
wf_follow_search_free (WfFollowSearch *self)
{
  g_free (self->marks);
  g_free (self->costs);
  g_free (self->peaks);
  g_array_unref (self->edge_cells);
  wf_bucket_queue_clear (&self->open);
  wf_heap_clear (&self->hops);
  g_free (self);
}

static guint16
find_peak (WfFollowSearch *self, int cell)
{
  int top = cell;

  for (int above; self->peaks[top] == 0 && (above = wf_follow_grid_climb (self->follow_grid, top)) != top;)
    top = above;
  if (self->peaks[top] == 0)
    self->peaks[top] = self->follow_grid->clearance[top];
  for (; self->peaks[cell] == 0; cell = wf_follow_grid_climb (self->follow_grid, cell))
    self->peaks[cell] = self->peaks[top];
  return self->peaks[top];
}

/* Returns the cost of a unit of length from @cell. Clearance is judged against the most that this path
 * offers, so the middle of a narrow path costs little more than that of a wide one. Otherwise a line would go
 * far round to avoid narrow paths. */
static inline double
get_cost_factor (WfFollowSearch *self, int cell)
{
  const WfFollowGrid *follow_grid = self->follow_grid;
  const double clearance = wf_follow_grid_get_clearance (follow_grid, cell);

  if (clearance >= follow_grid->ideal_clearance)
    return 1;

  const double peak = (double) find_peak (self, cell) / WF_CLEARANCE_PER_CELL;

  return 1 + OFF_CENTRE_PENALTY * (1 - clearance / MIN (peak, follow_grid->ideal_clearance)) +
         (clearance < follow_grid->wanted_clearance
              ? NARROW_PENALTY * (1 - clearance / follow_grid->wanted_clearance)
              : 0);
}

/* Returns a bit mask of the directions that a wall in @direction blocks. They include the diagonals beside
 * it, which would clip its corner. */
static inline guint
get_directions_blocked_by (int direction)
{
  return direction % 2 == 0 ? 1U << direction | 1U << (direction + 1) | 1U << (direction + 7) % 8
                            : 1U << direction;
}

static void
expand (WfFollowSearch *self, int cell)
{
  const WfFollowGrid *follow_grid = self->follow_grid;
  const double factor = get_cost_factor (self, cell) * follow_grid->rates[cell] / WF_FOLLOW_RATE_UNIT;
  guint open_directions = 0xff;

  self->marks[cell] |= WF_FOLLOW_CLOSED;
  if (follow_grid->clearance[cell] < 2 * WF_CLEARANCE_PER_CELL) {
    for (int direction = 0; direction < 8; direction++) {
      if (!wf_follow_grid_is_open (follow_grid, cell + follow_grid->neighbours[direction]))
        open_directions &= ~get_directions_blocked_by (direction);
    }
    if (open_directions != 0xff && follow_grid->gap > 0)
      g_array_append_val (self->edge_cells, cell);
  }
  for (int direction = 0; direction < 8; direction++) {
    const int next = cell + follow_grid->neighbours[direction];

    if ((open_directions >> direction & 1) != 0 && (self->marks[next] & WF_FOLLOW_CLOSED) == 0)
      relax (self, next, self->costs[cell] + factor * get_step_length (direction), direction);
  }
}

/* Returns the first cell past the blocked ones in @direction, and sets @length to the distance over them. If
 * they go on for longer than the gap, it returns a blocked cell. */
static int
find_hop_end (const WfFollowGrid *follow_grid, int cell, int direction, double *length)
{
  *length = 0;
  for (cell += follow_grid->neighbours[direction]; follow_grid->cells[cell] == WF_CELL_BLOCKED &&
                                                   *length + get_step_length (direction) <= follow_grid->gap;
       cell += follow_grid->neighbours[direction])
    *length += get_step_length (direction);
  return cell;
}

static gboolean
can_hop_to (const WfFollowSearch *self, int cell)
{
  return wf_follow_grid_is_open (self->follow_grid, cell) && (self->marks[cell] & WF_FOLLOW_CLOSED) == 0;
}

static void
list_hops (WfFollowSearch *self)
{
  const int cell = WF_ARRAY_LAST (int, self->edge_cells);

  g_array_set_size (self->edge_cells, self->edge_cells->len - 1);
  for (int direction = 0; direction < 8; direction++) {
    double length = 0;

    if (can_hop_to (self, find_hop_end (self->follow_grid, cell, direction, &length)))
      wf_heap_push (&self->hops, length + 1, (guint32) cell * 8 + direction);
  }
}

static void
take_shortest_hops (WfFollowSearch *self)
{
  double limit = INFINITY;

  while (self->hops.length > 0 && self->hops.entries[0].key <= limit) {
    const WfHeapEntry hop = wf_heap_pop (&self->hops);
    const int cell = (int) (hop.item / 8), direction = (int) (hop.item % 8);
    double length = 0;
    const int end = find_hop_end (self->follow_grid, cell, direction, &length);

    if (can_hop_to (self, end)) {
      limit = MIN (limit, hop.key * LIKE_HOPS);
      relax (self, end, self->costs[cell] + HOP_COST * hop.key, WF_FOLLOW_HOPPED | direction);
    }
  }
}

/* The estimates depend on the goal, so the open cells are queued again. */
static void
set_goal (WfFollowSearch *self, int goal)
{
  g_auto (WfBucketQueue) old = self->open;

  self->goal_x = goal % self->follow_grid->width;
  self->goal_y = goal / self->follow_grid->width;
  wf_bucket_queue_init (&self->open);
  while (old.length > 0) {
    const int cell = wf_bucket_queue_pop (&old);

    if ((self->marks[cell] & WF_FOLLOW_CLOSED) == 0)
      wf_bucket_queue_push (&self->open, self->costs[cell] + estimate (self, cell), cell);
  }
}

static GArray *
trace_back (const WfFollowSearch *self, int cell)
{
  GArray *trail = WF_ARRAY_NEW (WfTrailStep);

  for (;;) {
    const WfTrailStep step = { cell, (self->marks[cell] & WF_FOLLOW_HOPPED) != 0 };
    const int back = -self->follow_grid->neighbours[self->marks[cell] & WF_FOLLOW_DIRECTION];

    g_array_append_val (trail, step);
    if (cell == self->start)
      break;
    do
      cell += back;
    while (!wf_follow_grid_is_open (self->follow_grid, cell));
  }
  for (WfTrailStep *a = WF_ARRAY_DATA (WfTrailStep, trail), *b = a + trail->len - 1; a < b; a++, b--) {
    const WfTrailStep swapped = *a;

    *a = *b;
    *b = swapped;
  }
  return trail;
}

GArray *
wf_follow_search_find (WfFollowSearch *self, int goal, WfProgress *progress, GError **error)
{
  if ((self->marks[goal] & WF_FOLLOW_CLOSED) == 0)
    set_goal (self, goal);
  for (guint round = 0; (self->marks[goal] & WF_FOLLOW_CLOSED) == 0; round++) {
    if (round % CELLS_PER_CANCEL_CHECK == 0 && wf_progress_cancelled (progress, error))
      return NULL;
    if (self->open.length > 0) {
      const int cell = wf_bucket_queue_pop (&self->open);

      if ((self->marks[cell] & WF_FOLLOW_CLOSED) == 0)
        expand (self, cell);
    } else if (self->edge_cells->len > 0) {
      list_hops (self);
    } else if (self->hops.length > 0) {
      take_shortest_hops (self);
    } else {
      return WF_ARRAY_NEW (WfTrailStep);
    }
  }
  return trace_back (self, goal);
}
