/* Tests which cells of a picture count as path. */

#include "base/wf-error.h"
#include "trace/sketch.h"

#define ROAD SKETCH_PATH ("M20 100H380", 16)
#define GREY_ROAD "<path d='M20 200H380' stroke='#808080' stroke-width='16'/>"

static const WfPoint on_road = { 200, 100 };

static WfWalkable *
find (WfPicture *picture, WfWalkableOptions options)
{
  g_autoptr (GError) error = NULL;
  WfProgress progress = { 0 };
  WfWalkable *walkable = wf_walkable_new (picture, &options, &progress, &error);

  g_assert_no_error (error);
  g_assert_cmpfloat (wf_progress_get (&progress), ==, 1);
  return walkable;
}

static void
test_colours (void)
{
  const WfPoint both[] = { on_road, { 200, 200 } };
  g_autoptr (WfPicture) picture = sketch_new (ROAD GREY_ROAD SKETCH_TREE (100, 100, 12));
  g_autoptr (WfWalkable) one = find (picture, (WfWalkableOptions){ both, 1, NAN });
  g_autoptr (WfWalkable) two = find (picture, (WfWalkableOptions){ both, 2, NAN });
  g_autoptr (WfWalkable) all = find (picture, (WfWalkableOptions){ both, 1, 100 });

  g_assert_cmpint (sketch_get_cell (one, 30, 93), ==, WF_CELL_WALKABLE);
  g_assert_cmpint (sketch_get_cell (one, 30, 90), ==, WF_CELL_BLOCKED);
  g_assert_cmpint (sketch_get_cell (one, 30, 200), ==, WF_CELL_BLOCKED);
  g_assert_cmpint (sketch_get_cell (two, 30, 200), ==, WF_CELL_WALKABLE);
  g_assert_cmpint (sketch_get_cell (all, 100, 100), ==, WF_CELL_WALKABLE);
  g_assert_cmpfloat_with_epsilon (one->path_width, 16, 1);
  g_assert_true (one->background[50 * 400 + 100]);
  g_assert_false (one->background[100 * 400 + 100]);
}

static void
test_faint_path (void)
{
  g_autoptr (WfPicture) picture = sketch_new ("<rect width='400' height='300' fill='#e4d2a6'/>" ROAD);
  g_autoptr (WfWalkable) walkable = find (picture, (WfWalkableOptions){ &on_road, 1, NAN });

  g_assert_cmpint (sketch_get_cell (walkable, 30, 100), ==, WF_CELL_WALKABLE);
  g_assert_cmpint (sketch_get_cell (walkable, 30, 50), ==, WF_CELL_BLOCKED);
}

static void
test_sample_on_speck (void)
{
  g_autoptr (WfPicture) picture = sketch_new (ROAD "<rect x='200' y='100' width='1' height='1'/>");
  g_autoptr (WfWalkable) walkable = find (picture, (WfWalkableOptions){ &on_road, 1, NAN });

  g_assert_cmpint (sketch_get_cell (walkable, 30, 100), ==, WF_CELL_WALKABLE);
  g_assert_cmpfloat_with_epsilon (walkable->path_width, 16, 1);
}

static void
test_region_and_brush (void)
{
  const WfPoint corners[] = { { -50, -50 }, { 300, -50 }, { 300, 900 }, { -50, 900 } };
  const WfBrushMark marks[] = { { { 50, 50 }, { 390, 50 }, 5, TRUE },
                                { { 100, 0 }, { 100, 200 }, 5, FALSE } };
  g_autoptr (WfPicture) picture = sketch_new (ROAD);
  g_autoptr (WfWalkable) walkable =
      find (picture, (WfWalkableOptions){ &on_road, 1, NAN, { corners, 4 }, marks, 2 });

  g_assert_cmpint (sketch_get_cell (walkable, 299, 100), ==, WF_CELL_WALKABLE);
  g_assert_cmpint (sketch_get_cell (walkable, 300, 100), ==, WF_CELL_FORBIDDEN);
  g_assert_cmpint (sketch_get_cell (walkable, 60, 54), ==, WF_CELL_WALKABLE);
  g_assert_cmpint (sketch_get_cell (walkable, 60, 55), ==, WF_CELL_BLOCKED);
  g_assert_cmpint (sketch_get_cell (walkable, 100, 50), ==, WF_CELL_FORBIDDEN);
  g_assert_cmpint (sketch_get_cell (walkable, 350, 50), ==, WF_CELL_FORBIDDEN);
}

static void
test_drawing (void)
{
  g_autoptr (WfPicture) picture = sketch_new_vector (SKETCH_PATH ("M20 100H380", 1));
  g_autoptr (WfWalkable) walkable = find (picture, (WfWalkableOptions){ &on_road, 1, NAN });

  g_assert_cmpfloat_with_epsilon (walkable->path_width, 1, 0.4);
  g_assert_cmpint (sketch_get_cell (walkable, 30, 100), ==, WF_CELL_WALKABLE);
}

static void
test_failures (void)
{
  g_autoptr (WfPicture) picture = sketch_new (ROAD);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) off = NULL;
  g_autoptr (GError) cancelled = NULL;

  g_assert_null (wf_walkable_new (picture, &(WfWalkableOptions){ &(WfPoint){ 401, 5 }, 1, NAN }, NULL, &off));
  g_assert_error (off, WF_ERROR, WF_ERROR_INVALID);
  g_cancellable_cancel (cancellable);
  g_assert_null (wf_walkable_new (picture, &(WfWalkableOptions){ &on_road, 1, NAN },
                                  &(WfProgress){ cancellable }, &cancelled));
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/trace/walkable/colours", test_colours);
  g_test_add_func ("/trace/walkable/faint-path", test_faint_path);
  g_test_add_func ("/trace/walkable/sample-on-speck", test_sample_on_speck);
  g_test_add_func ("/trace/walkable/region-and-brush", test_region_and_brush);
  g_test_add_func ("/trace/walkable/drawing", test_drawing);
  g_test_add_func ("/trace/walkable/failures", test_failures);
  return g_test_run ();
}
