/* Finds and straightens the map in a photograph. */

#include "base/wf-error.h"
#include "support/wf-test-files.h"
#include "trace/photo/wf-photo.h"
#include "trace/photo/wf-sheet-corners.h"
#include "trace/photograph.h"
#include "trace/pixels/wf-thumbnail.h"
#include "trace/plan/wf-plan-reader.h"
#include "trace/sketch.h"

/* At a point of the plan of 600 × 400. */
static int
get_luma (const WfThumbnail *flat, double x, double y)
{
  return wf_rgb_get_luma (
      wf_thumbnail_get_colour (flat, wf_point_scale ((WfPoint){ x, y }, flat->width / 600.0)));
}

static void
test_becomes_a_plan (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "wall.png", NULL);
  const WfQuadrilateral truth = photograph_save (path);
  g_autoptr (WfPicture) photo = wf_picture_load (path, 1, NULL, NULL);
  g_autofree char *flat_path = wf_photo_suggest_path (path);
  g_auto (WfThumbnail) colours = { 0 };
  WfQuadrilateral sheet;

  g_assert_true (wf_sheet_corners_find (photo, &sheet));
  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat (wf_point_distance (sheet.corners[i], truth.corners[i]), <, 8);
  g_assert_true (wf_photo_straighten (photo, &sheet, flat_path, NULL, NULL));
  wf_test_assert_folder_holds (folder, "wall-straight.jpg wall.png");

  g_autoptr (WfPicture) flat = wf_picture_load (flat_path, 1, NULL, NULL);
  g_autoptr (WfPlan) plan = wf_plan_read (flat, NULL, 0, NULL, NULL);

  wf_thumbnail_init (&colours, flat, 1, 1e7);
  g_assert_cmpfloat_with_epsilon ((double) colours.width / colours.height, 1.5, 0.04);
  g_assert_cmpint (get_luma (&colours, 25, 200), >, 235);
  g_assert_cmpint (get_luma (&colours, 575, 200), >, 245);
  g_assert_cmpint (ABS (get_luma (&colours, 200, 110) - 205), <, 20);
  g_assert_nonnull (plan);
  g_assert_cmpuint (plan->rooms->len, ==, 10);
}

static void
test_corners_in_any_order (void)
{
  const WfPoint points[] = { { 90, 70 }, { 10, 12 }, { 15, 80 }, { 100, 5 } };
  const WfQuadrilateral ordered = wf_quadrilateral_order (points);
  static const int order[] = { 1, 3, 0, 2 };

  for (int i = 0; i < 4; i++)
    g_assert_true (wf_point_equal (ordered.corners[i], points[order[i]]));
}

static void
test_refusals (void)
{
  static const WfQuadrilateral wrong[] = {
    { { { 10, 10 }, { 300, 10 }, { 60, 60 }, { 10, 250 } } },
    { { { 10, 10 }, { 10, 10 }, { 10, 10 }, { 10, 10 } } },
    { { { 10, 10 }, { 20, 10 }, { 20, 20 }, { 10, 20 } } },
    { { { 10, 10 }, { 9000, 10 }, { 9000, 200 }, { 10, 200 } } },
  };
  g_autoptr (WfPicture) lawn = sketch_new (SKETCH_TREE (200, 150, 100));
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "out.jpg", NULL);
  WfQuadrilateral sheet;

  g_assert_false (wf_sheet_corners_find (lawn, &sheet));
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (wf_photo_straighten (lawn, &wrong[i], path, NULL, &error));
    g_assert_error (error, WF_ERROR, WF_ERROR_INVALID);
  }
  wf_test_assert_folder_holds (folder, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/trace/photo/becomes-a-plan", test_becomes_a_plan);
  g_test_add_func ("/trace/photo/corners-in-any-order", test_corners_in_any_order);
  g_test_add_func ("/trace/photo/refusals", test_refusals);
  return g_test_run ();
}
