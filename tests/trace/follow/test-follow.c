/* Tests path following on small grids, against Dijkstra's algorithm and exact distances to the walls. */

#include "base/wf-array.h"
#include "base/wf-heap.h"
#include "trace/follow/wf-follow-private.h"

#define SIDE 120
#define N_CELLS (SIDE * SIDE)

typedef struct {
  guint8 cells[N_CELLS];
  double path_width;
} Plan;

static void
fill (Plan *plan, int x0, int y0, int x1, int y1, WfCell cell)
{
  for (int y = MAX (y0, 0); y < MIN (y1, SIDE); y++) {
    for (int x = MAX (x0, 0); x < MIN (x1, SIDE); x++)
      plan->cells[y * SIDE + x] = (guint8) cell;
  }
}

static gboolean
is_open (const Plan *plan, int x, int y)
{
  return x >= 0 && y >= 0 && x < SIDE && y < SIDE && plan->cells[y * SIDE + x] == WF_CELL_WALKABLE;
}

static WfFollower *
new_follower (Plan *plan, double clearance, double gap)
{
  const WfWalkable walkable = {
    .width = SIDE, .height = SIDE, .cell_size = 1, .cells = plan->cells, .path_width = plan->path_width
  };

  return wf_follower_new (&walkable, clearance, gap, NULL, NULL);
}

static GArray *
follow (Plan *plan, WfPoint from, WfPoint to, double clearance, double gap)
{
  g_autoptr (WfFollower) follower = new_follower (plan, clearance, gap);

  return wf_follower_find (follower, from, to, NULL, NULL);
}

static double
measure_length (const GArray *line)
{
  return wf_polyline_measure (WF_ARRAY_DATA (WfPoint, line), line->len);
}

/* The exact distance from the line to the nearest wall. */
static double
measure_clearance (const Plan *plan, const GArray *line)
{
  double least = INFINITY;

  for (guint i = 1; i < line->len; i++) {
    const WfPoint a = g_array_index (line, WfPoint, i - 1), b = g_array_index (line, WfPoint, i);
    const WfBox near = wf_box_grow (wf_box_spanning (a, b), 8);

    for (int y = MAX ((int) near.y0, 0); y < MIN (near.y1, SIDE); y++) {
      for (int x = MAX ((int) near.x0, 0); x < MIN (near.x1, SIDE); x++) {
        const WfBox wall = { x, y, x + 1, y + 1 };
        WfPoint inside[] = { a, b };

        if (is_open (plan, x, y) || wf_segment_distance (a, b, wf_box_centre (wall)) > least + 1)
          continue;
        if (wf_segment_clip (&inside[0], &inside[1], wall))
          return 0;
        least = fmin (least, fmin (wf_box_distance (wall, a), wf_box_distance (wall, b)));
        for (int corner = 0; corner < 4; corner++)
          least = fmin (least, wf_segment_distance (a, b, (WfPoint){ x + (corner & 1), y + (corner >> 1) }));
      }
    }
  }
  return least;
}

/* Returns the shortest distance to each cell, moving in eight directions and cutting no corner. */
static double *
run_dijkstra (const Plan *plan, WfPoint from)
{
  double *lengths = g_new (double, N_CELLS);
  g_auto (WfHeap) queue = { 0 };

  for (int i = 0; i < N_CELLS; i++)
    lengths[i] = INFINITY;
  wf_heap_push (&queue, 0, (int) from.y * SIDE + (int) from.x);
  while (queue.length > 0) {
    const WfHeapEntry next = wf_heap_pop (&queue);
    const int x = (int) next.item % SIDE, y = (int) next.item / SIDE;

    if (isfinite (lengths[next.item]))
      continue;
    lengths[next.item] = next.key;
    for (int i = 0; i < 9; i++) {
      const int u = x + i % 3 - 1, v = y + i / 3 - 1;

      if (is_open (plan, u, v) && is_open (plan, u, y) && is_open (plan, x, v) &&
          isinf (lengths[v * SIDE + u]))
        wf_heap_push (&queue, next.key + hypot (u - x, v - y), v * SIDE + u);
    }
  }
  return lengths;
}

/* Builds rooms @room cells wide, with doors @door cells wide, some of which are walled up. If the two are
 * equal, the result is a maze. */
static void
build_rooms (Plan *plan, GRand *rand, int room, int door, int wall)
{
  *plan = (Plan){ .path_width = room };
  for (int y = wall; y + room < SIDE; y += room + wall) {
    for (int x = wall; x + room < SIDE; x += room + wall) {
      const int along = g_rand_int_range (rand, 0, room - door + 1);

      fill (plan, x, y, x + room, y + room, WF_CELL_WALKABLE);
      if (x > wall && g_rand_double (rand) < 0.7)
        fill (plan, x - wall, y + along, x, y + along + door, WF_CELL_WALKABLE);
      if (y > wall && g_rand_double (rand) < 0.7)
        fill (plan, x + along, y - wall, x + along + door, y, WF_CELL_WALKABLE);
    }
  }
}

static WfPoint
pick_point (const Plan *plan, GRand *rand, int margin)
{
  for (;;) {
    const int x = g_rand_int_range (rand, 0, SIDE), y = g_rand_int_range (rand, 0, SIDE);
    const int side = 2 * margin + 1;
    gboolean is_clear = TRUE;

    for (int i = 0; i < side * side && is_clear; i++)
      is_clear = is_open (plan, x - margin + i % side, y - margin + i / side);
    if (is_clear)
      return (WfPoint){ x + 0.5, y + 0.5 };
  }
}

/* Asks one follower for several goals, so that most answers come from a resumed search. The lines may be
 * @detour times as long as the shortest on the grid. Returns how many were found. */
static guint
check_lines (Plan *plan, GRand *rand, int clearance, double least_clearance, double detour)
{
  g_autoptr (WfFollower) follower = new_follower (plan, clearance, 0);
  const int margin = (int) ceil (least_clearance);
  const WfPoint from = pick_point (plan, rand, margin);
  g_autofree double *shortest = run_dijkstra (plan, from);
  guint n_found = 0;

  for (int goal = 0; goal < 4; goal++) {
    const WfPoint to = pick_point (plan, rand, margin);
    const double on_grid = shortest[(int) to.y * SIDE + (int) to.x];
    g_autoptr (GArray) line = wf_follower_find (follower, from, to, NULL, NULL);

    g_assert_cmpint (line->len > 0, ==, isfinite (on_grid) != 0);
    if (line->len == 0)
      continue;
    g_assert_true (wf_point_equal (g_array_index (line, WfPoint, 0), from));
    g_assert_true (wf_point_equal (WF_ARRAY_LAST (WfPoint, line), to));
    g_assert_cmpfloat (measure_clearance (plan, line), >, least_clearance);
    g_assert_cmpfloat (measure_length (line), <=, detour * on_grid);
    n_found++;
  }
  return n_found;
}

static guint32
count_seeds (void)
{
  return g_test_thorough () ? 1500 : 12;
}

static void
test_no_longer_than_the_grid (void)
{
  guint n_found = 0;

  for (guint32 seed = 0; seed < count_seeds (); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    const int room = g_rand_int_range (rand, 1, 25);
    Plan plan;

    build_rooms (&plan, rand, room, seed % 2 == 0 ? room : g_rand_int_range (rand, 1, room + 1),
                 g_rand_int_range (rand, 1, 4));
    for (int speck = 0; seed % 3 == 0 && speck < N_CELLS / 20; speck++)
      plan.cells[g_rand_int_range (rand, 0, N_CELLS)] = WF_CELL_BLOCKED;
    n_found += check_lines (&plan, rand, 0, 0, 1.002);
    check_lines (&plan, rand, 4, 0, 2);
  }
  g_assert_cmpuint (n_found, >, count_seeds ());
}

static void
test_keeps_clearance (void)
{
  guint n_found = 0;

  for (guint32 seed = 0; seed < count_seeds (); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    const int clearance = g_rand_int_range (rand, 1, 5);
    const int door = 2 * clearance + g_rand_int_range (rand, 2, 6);
    Plan plan;

    build_rooms (&plan, rand, seed % 2 == 0 ? door : g_rand_int_range (rand, door, 35), door,
                 g_rand_int_range (rand, 1, 6));
    n_found += check_lines (&plan, rand, clearance, clearance - 0.5, 2);
  }
  g_assert_cmpuint (n_found, >, count_seeds ());
}

/* How many cells the follower has settled since its start last changed. */
static guint
count_searched (const WfFollower *follower)
{
  guint n_closed = 0;

  for (int cell = 0; cell < follower->follow_grid.width * follower->follow_grid.height; cell++)
    n_closed += (follower->search->marks[cell] & WF_FOLLOW_CLOSED) != 0;
  return n_closed;
}

static void
test_open_space (void)
{
  Plan plan = { .path_width = 20 };

  fill (&plan, 0, 0, SIDE, SIDE, WF_CELL_WALKABLE);

  g_autoptr (WfFollower) follower = new_follower (&plan, NAN, 0);
  g_autoptr (GArray) line =
      wf_follower_find (follower, (WfPoint){ 10.25, 12 }, (WfPoint){ 107, 49.75 }, NULL, NULL);
  const guint n_searched = count_searched (follower);
  g_autoptr (GArray) next =
      wf_follower_find (follower, (WfPoint){ 10.25, 12 }, (WfPoint){ 109, 50 }, NULL, NULL);

  g_assert_cmpuint (line->len, ==, 2);
  g_assert_cmpuint (next->len, ==, 2);
  g_assert_cmpuint (n_searched, <, 200);
  g_assert_cmpuint (count_searched (follower), <, n_searched + 20);
}

static void
test_middle_of_a_narrow_path (void)
{
  Plan plan = { .path_width = 9 };

  fill (&plan, 10, 10, 100, 19, WF_CELL_WALKABLE);
  fill (&plan, 91, 10, 100, 110, WF_CELL_WALKABLE);

  g_autoptr (GArray) line = follow (&plan, (WfPoint){ 15.5, 14.5 }, (WfPoint){ 95.5, 104.5 }, 20, 0);

  g_assert_cmpfloat (measure_clearance (&plan, line), >, 3);
  g_assert_cmpuint (line->len, ==, 3);
}

static void
test_gaps (void)
{
  static const struct {
    WfCell occluder;
    double gap;
    guint n_points;
  } rows[] = {
    { WF_CELL_BLOCKED, 0, 0 },  { WF_CELL_BLOCKED, 11, 0 },  { WF_CELL_BLOCKED, 12, 2 },
    { WF_CELL_BLOCKED, 50, 2 }, { WF_CELL_BLOCKED, NAN, 2 }, { WF_CELL_FORBIDDEN, 50, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    Plan plan = { .path_width = 9 };

    fill (&plan, 5, 50, 115, 59, WF_CELL_WALKABLE);
    fill (&plan, 54, 0, 66, SIDE, rows[i].occluder);

    g_autoptr (GArray) line = follow (&plan, (WfPoint){ 12, 54.5 }, (WfPoint){ 108, 54.5 }, NAN, rows[i].gap);

    g_assert_cmpuint (line->len, ==, rows[i].n_points);
  }
}

/* The line must cross the tree that hides the path, and not the strip of grass, although the grass is the
 * shorter gap. */
static void
test_no_short_cut (void)
{
  Plan plan = { .path_width = 7 };

  fill (&plan, 5, 50, 115, 68, WF_CELL_WALKABLE);
  fill (&plan, 5, 57, 108, 61, WF_CELL_BLOCKED);
  fill (&plan, 55, 50, 65, 57, WF_CELL_BLOCKED);

  g_autoptr (GArray) line = follow (&plan, (WfPoint){ 12, 53.5 }, (WfPoint){ 12, 64.5 }, NAN, NAN);

  g_assert_cmpfloat (measure_length (line), >, 2 * (108 - 12));
  g_assert_cmpuint (line->len, <=, 5);
}

static void
test_ends_snap (void)
{
  Plan plan = { .path_width = 9 };

  fill (&plan, 5, 50, 115, 59, WF_CELL_WALKABLE);

  g_autoptr (GArray) near = follow (&plan, (WfPoint){ 20, 45 }, (WfPoint){ 100, 62 }, NAN, 0);
  g_autoptr (GArray) far = follow (&plan, (WfPoint){ 20, 54 }, (WfPoint){ 100, 90 }, NAN, 0);
  g_autoptr (GArray) off = follow (&plan, (WfPoint){ -1e12, 54 }, (WfPoint){ 100, 1e12 }, NAN, 0);

  g_assert_cmpuint (near->len, ==, 2);
  g_assert_cmpfloat (measure_clearance (&plan, near), >, 2);
  g_assert_cmpuint (far->len, ==, 0);
  g_assert_cmpuint (off->len, ==, 0);
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Plan plan = { .path_width = 9 };

  fill (&plan, 5, 50, 115, 59, WF_CELL_WALKABLE);

  g_autoptr (WfFollower) follower = new_follower (&plan, NAN, 0);

  g_cancellable_cancel (cancellable);
  g_assert_null (wf_follower_find (follower, (WfPoint){ 12, 54 }, (WfPoint){ 99, 54 },
                                   &(WfProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_autoptr (GArray) line = wf_follower_find (follower, (WfPoint){ 12, 54 }, (WfPoint){ 99, 54 }, NULL, NULL);

  g_assert_cmpuint (line->len, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/follow/no-longer-than-the-grid", test_no_longer_than_the_grid);
  g_test_add_func ("/follow/keeps-clearance", test_keeps_clearance);
  g_test_add_func ("/follow/open-space", test_open_space);
  g_test_add_func ("/follow/middle-of-a-narrow-path", test_middle_of_a_narrow_path);
  g_test_add_func ("/follow/gaps", test_gaps);
  g_test_add_func ("/follow/no-short-cut", test_no_short_cut);
  g_test_add_func ("/follow/ends-snap", test_ends_snap);
  g_test_add_func ("/follow/cancelled", test_cancelled);
  return g_test_run ();
}
