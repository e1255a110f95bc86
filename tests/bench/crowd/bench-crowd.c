#include "base/wf-array.h"
#include "bench/bench.h"
#include "crowd/wf-crowd.h"
#include "support/wf-test-route.h"
#include "support/wf-test-venue.h"

#define FRAME_MS 16
#define FRAMES_PER_SECOND 60
#define FAST 64 /* The editor's top speed. */
#define N_FRAMES_AT_LIFE_SPEED 1200
#define N_AT_THE_DOOR 200
#define N_SEEDS 5

/* Plays a frame and reads every position, as drawing does. Returns how many are on the floor. */
static guint
play_frame (WfCrowd *crowd, double speed, GArray *samples)
{
  const double start = bench_now ();
  guint n_out = 0;

  wf_crowd_advance_to (crowd, wf_crowd_get_seconds (crowd) + speed / FRAMES_PER_SECOND);
  for (guint i = 0; i < wf_crowd_get_n_people (crowd); i++)
    n_out += wf_crowd_get_walker (crowd, i).state != WF_WALKER_NOT_STARTED;
  bench_lap (samples, start);
  return n_out;
}

static void
measure_frames (const char *on, const char *nodes, const char *links, const char *stops)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (nodes, links, NULL);
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, stops);
  g_autoptr (WfCrowd) crowd = wf_crowd_new (trip, WF_CROWD_MAX_PEOPLE, WF_CROWD_DEFAULT_SEED, NULL);
  g_autoptr (WfCrowd) all_out = NULL;
  g_autoptr (GArray) fast = WF_ARRAY_NEW (double);
  g_autoptr (GArray) slow = WF_ARRAY_NEW (double);

  while (!wf_crowd_is_over (crowd)) {
    if (play_frame (crowd, FAST, fast) == WF_CROWD_MAX_PEOPLE && all_out == NULL)
      all_out = wf_crowd_copy (crowd);
  }
  for (int i = 0; i < N_FRAMES_AT_LIFE_SPEED; i++)
    play_frame (all_out, 1, slow);
  bench_report ("Frame of 2,000 walkers, 99th percentile", on, bench_percentile (slow, 99), "ms",
                BENCH_AT_MOST, FRAME_MS);
  bench_report ("The same at 64×, 95th percentile", on, bench_percentile (fast, 95), "ms", BENCH_AT_MOST,
                FRAME_MS);
  bench_report ("Their whole run", on, bench_mean (fast) * fast->len / 1000, "s", BENCH_FOR_INFORMATION, 0);
}

static void
measure_door (double width_m)
{
  g_autofree char *links = g_strdup_printf ("1-2{'width':8} 2-3{'width':%g} 3-4{'width':8}", width_m);
  g_autofree char *on = g_strdup_printf ("a %g m door", width_m);
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 20,0 21,0 41,0", links, NULL);
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "node:1>node:4");
  double flow = 0;

  for (guint32 seed = 1; seed <= N_SEEDS; seed++) {
    g_autoptr (WfCrowd) crowd = wf_crowd_new (trip, N_AT_THE_DOOR, seed, NULL);

    wf_crowd_finish (crowd, NULL, NULL);

    const WfCrowdResult result = wf_crowd_get_result (crowd);

    flow += (N_AT_THE_DOOR - 1) / (result.last_seconds - result.first_seconds) / N_SEEDS;
  }
  bench_report ("Flow of 200 walkers", on, flow, "a second", BENCH_FOR_INFORMATION, 0);
}

int
main (void)
{
  static const double widths_m[] = { 0.5, 1, 1.5, 2, 3, 5 };

  measure_frames ("an avenue", "0,0 200,0 400,100", "1-2{'width':10} 2-3{'width':10}", "node:1>node:3");
  measure_frames ("a queue", "0,0 100,0 101,0 150,0", "1-2{'width':12} 2-3 3-4{'width':12}", "node:1>node:4");
  for (gsize i = 0; i < G_N_ELEMENTS (widths_m); i++)
    measure_door (widths_m[i]);
  return 0;
}
