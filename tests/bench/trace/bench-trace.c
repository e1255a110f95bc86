/* Times auto-trace, and the reading of a floor plan. Each picture is traced by a new process, so that the
 * peak memory is that picture's alone. */

#include <glib/gstdio.h>

#include "bench/bench.h"
#include "trace/ink-plan.h"
#include "trace/names/wf-labels.h"
#include "trace/painter.h"
#include "trace/plan/wf-plan-reader.h"

#define SEED 0
#define TARGET_S 1
#define LEARNT_TARGET_S 3
#define TARGET_MIB 250
#define LARGEST_SIDE 16384
#define PLAN_TARGET_S 3
#define NAMES_TARGET_S 15
#define PEAK_TARGET_MIB 1024

static int
trace (const char *on, const char *path, WfPoint sample)
{
  const double start = bench_now ();
  g_autoptr (WfPicture) picture = wf_picture_load (path, 1, NULL, NULL);
  const double decoded = bench_now (), picture_mib = bench_peak_mib ();

  g_assert_nonnull (picture);

  g_autoptr (WfWalkable) walkable =
      wf_walkable_new (picture, &(WfWalkableOptions){ &sample, 1, NAN }, NULL, NULL);
  g_autoptr (WfProposal) proposal = wf_proposal_new (walkable, NAN, NULL, NULL);
  const double traced = bench_now ();

  g_assert_cmpuint (proposal->links->len, >, 100);
  const gboolean is_learnt = walkable->likelihood != NULL;

  bench_report (is_learnt ? "Auto-trace, learnt" : "Auto-trace", on, (traced - decoded) / 1000, "s",
                walkable->cell_size == 1 ? BENCH_AT_MOST : BENCH_FOR_INFORMATION,
                is_learnt ? LEARNT_TARGET_S : TARGET_S);
  bench_report ("Auto-trace, with decoding", on, (traced - start) / 1000, "s", BENCH_FOR_INFORMATION, 0);
  bench_report ("Auto-trace, memory beyond the picture’s", on, bench_peak_mib () - picture_mib, "MiB",
                BENCH_AT_MOST, TARGET_MIB);
  bench_report ("Auto-trace, peak memory", on, bench_peak_mib (), "MiB",
                walkable->cell_size == 1 ? BENCH_AT_MOST : BENCH_FOR_INFORMATION, PEAK_TARGET_MIB);
  return 0;
}

static int
read_plan (const char *on, const char *path)
{
  const double start = bench_now ();
  g_autoptr (WfPicture) picture = wf_picture_load (path, 1, NULL, NULL);
  g_autoptr (WfPlan) plan = wf_plan_read (picture, NULL, 0, NULL, NULL);
  const double traced = bench_now ();
  g_autoptr (GArray) labels = wf_labels_read (picture, NULL, NULL, NULL);
  const double named = bench_now ();

  g_assert_cmpuint (plan->rooms->len, ==, 400);
  bench_report ("Floor plan, network with decoding", on, (traced - start) / 1000, "s", BENCH_AT_MOST,
                PLAN_TARGET_S);
  if (labels != NULL) {
    bench_report ("Floor plan, names", on, (named - traced) / 1000, "s", BENCH_AT_MOST, NAMES_TARGET_S);
    bench_report ("Floor plan, names found", on, labels->len, "", BENCH_FOR_INFORMATION, 0);
  }
  bench_report ("Floor plan, peak memory", on, bench_peak_mib (), "MiB", BENCH_AT_MOST, PEAK_TARGET_MIB);
  return 0;
}

static void
run_alone (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  int status = 0;

  if (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
}

static void
report_plan (const char *path)
{
  g_auto (InkPlan) ink = { 0 };

  ink_plan_init (&ink, &(InkSpec){ 8, 25, 29.5, 0, INK_SWINGS | INK_FURNISHED | INK_SHEET, SEED }, path);
  run_alone ((const char *[]){ "/proc/self/exe", "400 rooms in 12 megapixels", path, NULL });
}

/* Blotches of a few pixels, as a brush leaves, so that the paths have to be learnt. */
static void
add_grain (cairo_surface_t *surface)
{
  const int width = cairo_image_surface_get_width (surface),
            height = cairo_image_surface_get_height (surface);
  guint8 *byte = cairo_image_surface_get_data (surface);

  cairo_surface_flush (surface);
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < 4 * width; x++, byte++) {
      const int shade =
          (int) ((guint32) (x / 24 * 7919 + y / 6 * 104729) * (guint32) (x / 24 + y / 6 * 31) * 2654435761U >>
                 27) -
          16;

      *byte = (guint8) CLAMP (*byte + shade, 0, 255);
    }
  }
  cairo_surface_mark_dirty (surface);
}

static WfPoint
paint (const char *path, int width, int height, gboolean is_grainy)
{
  g_auto (PaintedMap) map = { 0 };

  painted_map_init (&map, SEED, width, height);
  if (is_grainy)
    add_grain (map.surface);
  painted_map_save_jpeg (&map, path);
  return map.sample;
}

static void
report (const char *on, const char *path, int width, int height, gboolean is_grainy)
{
  const WfPoint sample = paint (path, width, height, is_grainy);
  g_autofree char *x = g_strdup_printf ("%f", sample.x);
  g_autofree char *y = g_strdup_printf ("%f", sample.y);

  run_alone ((const char *[]){ "/proc/self/exe", on, path, x, y, NULL });
}

int
main (int argc, char **argv)
{
  g_setenv ("CHARSET", "UTF-8", TRUE);
  if (argc == 3)
    return read_plan (argv[1], argv[2]);
  if (argc == 5)
    return trace (argv[1], argv[2],
                  (WfPoint){ g_ascii_strtod (argv[3], NULL), g_ascii_strtod (argv[4], NULL) });

  g_autofree char *folder = g_dir_make_tmp ("wayfinder-bench-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "picture", NULL);

  report ("a park of 4000 × 3000", path, 4000, 3000, FALSE);
  report ("a grainy park of 4000 × 3000", path, 4000, 3000, TRUE);
  report ("a park of 16384 × 16384", path, LARGEST_SIDE, LARGEST_SIDE, FALSE);
  report_plan (path);
  g_unlink (path);
  return g_rmdir (folder);
}
