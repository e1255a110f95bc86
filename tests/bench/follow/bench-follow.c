/* Times the magnetic tool's work for a click and for each move of the pointer, and the conflation of a large
 * network. */

#include <glib/gstdio.h>

#include "base/wf-array.h"
#include "bench/bench.h"
#include "trace/conflate/wf-conflate.h"
#include "trace/follow/wf-follow.h"
#include "trace/painter.h"
#include "venue/model/wf-floor.h"

#define WIDTH 4000
#define HEIGHT 3000
#define N_SWEEPS 6
#define MOVES_PER_SWEEP 120
#define FRAME_MS 16.0
#define N_STALLS 150
#define LATTICE_SIDE 71 /* For 10,000 links. */

static WfPicture *
load (cairo_surface_t *surface)
{
  g_autofree char *path = NULL;

  g_assert_true (g_close (g_file_open_tmp ("follow-XXXXXX.png", &path, NULL), NULL));
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);

  WfPicture *picture = wf_picture_load (path, 1, NULL, NULL);

  g_assert_cmpint (g_unlink (path), ==, 0);
  return picture;
}

static double
time_move (WfFollower *follower, WfPoint from, WfPoint to, guint *n_found)
{
  const double start = bench_now ();

  if (wf_follower_snap (follower, &to, 0)) {
    g_autoptr (GArray) line = wf_follower_find (follower, from, to, NULL, NULL);

    *n_found += line->len > 0;
  }
  return bench_now () - start;
}

/* The pointer goes from one of @stops to another in two seconds. Moves with no path near are not counted. */
static void
measure_picture (const char *name, cairo_surface_t *surface, WfPoint sample, const GArray *stops)
{
  g_autoptr (WfPicture) picture = load (surface);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) moves = WF_ARRAY_NEW (double);
  g_autoptr (GArray) leaps = WF_ARRAY_NEW (double);
  const double start = bench_now ();
  g_autoptr (WfWalkable) walkable = wf_walkable_new (
      picture, &(WfWalkableOptions){ .samples = &sample, .n_samples = 1, .tolerance = NAN }, NULL, NULL);
  g_autoptr (WfFollower) follower = wf_follower_new (walkable, NAN, NAN, NULL, NULL);

  bench_report ("Magnetic: first click", name, bench_now () - start, "ms", BENCH_AT_MOST, 2000);
  for (int sweep = 0; sweep < N_SWEEPS; sweep++) {
    const WfPoint from = g_array_index (stops, WfPoint, g_rand_int_range (rand, 0, (int) stops->len));
    const WfPoint to = g_array_index (stops, WfPoint, g_rand_int_range (rand, 0, (int) stops->len));
    guint n_found = 0;

    for (int move = 1; move <= MOVES_PER_SWEEP; move++) {
      const guint n_before = n_found;
      const double ms =
          time_move (follower, from, wf_point_lerp (from, to, (double) move / MOVES_PER_SWEEP), &n_found);

      if (n_found > n_before)
        g_array_append_val (moves, ms);
    }
    g_array_append_vals (leaps, &(double){ time_move (follower, to, from, &n_found) }, 1);
    g_assert_cmpuint (n_found, >, 0);
  }
  bench_report ("Magnetic: a move, median", name, bench_percentile (moves, 50), "ms", BENCH_AT_MOST,
                FRAME_MS);
  bench_report ("Magnetic: a move, 95%", name, bench_percentile (moves, 95), "ms", BENCH_AT_MOST,
                2 * FRAME_MS);
  bench_report ("Magnetic: a leap, worst", name, bench_percentile (leaps, 100), "ms", BENCH_FOR_INFORMATION,
                0);
}

static void
measure_park (void)
{
  g_auto (PaintedMap) map = { 0 };

  painted_map_init (&map, 1, WIDTH, HEIGHT);
  measure_picture ("4000×3000 park", map.surface, map.sample, map.truth->points);
}

/* Nearly all of it is walkable, which is the most that a search can have to do. */
static void
measure_hall (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const WfPoint corners[] = {
    { 99, 99 }, { WIDTH - 99, 99 }, { 99, HEIGHT - 99 }, { WIDTH - 99, HEIGHT - 99 }
  };
  g_autoptr (GArray) stops = g_array_append_vals (WF_ARRAY_NEW (WfPoint), corners, G_N_ELEMENTS (corners));

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0.2, 0.4, 0.7);
  for (int i = 0; i < N_STALLS; i++) {
    const double x = g_rand_double_range (rand, 200, WIDTH - 400);

    cairo_rectangle (cr, x, g_rand_double_range (rand, 200, HEIGHT - 300), 200, 100);
  }
  cairo_fill (cr);
  cairo_destroy (cr);
  measure_picture ("4000×3000 hall", surface, corners[0], stops);
  cairo_surface_destroy (surface);
}

static void
measure_conflation (void)
{
  g_autoptr (GArray) points = WF_ARRAY_NEW (WfPoint);
  g_autoptr (GArray) links = WF_ARRAY_NEW (WfProposedLink);
  const WfProposal lattice = { .points = points, .links = links, .path_width = 10 };
  g_autoptr (WfVenue) venue = wf_venue_new ();
  WfFloor ground = wf_default_floor;

  ground.text_id = "0";

  const WfId floor = wf_venue_put (venue, WF_ITEM_FLOOR, &ground);

  for (guint y = 0; y < LATTICE_SIDE; y++) {
    for (guint x = 0; x < LATTICE_SIDE; x++) {
      if (x > 0)
        g_array_append_vals (links, &(WfProposedLink){ points->len - 1, points->len }, 1);
      if (y > 0)
        g_array_append_vals (links, &(WfProposedLink){ points->len - LATTICE_SIDE, points->len }, 1);
      g_array_append_vals (points, &(WfPoint){ 40.0 * x, 40.0 * y }, 1);
    }
  }
  for (int round = 0; round < 2; round++) {
    const double start = bench_now ();

    g_assert_cmpuint (wf_conflate_proposal (venue, floor, &lattice), ==, round == 0 ? links->len : 0);
    bench_report ("Accept 10,000 links", round == 0 ? "an empty floor" : "the same again",
                  bench_now () - start, "ms", BENCH_FOR_INFORMATION, 0);
  }
}

int
main (void)
{
  measure_park ();
  measure_hall ();
  measure_conflation ();
  return 0;
}
