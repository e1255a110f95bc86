#include "base/wf-geometry.h"

#define assert_point(point, at_x, at_y) \
  g_assert_cmpfloat (wf_point_distance ((point), (WfPoint){ (at_x), (at_y) }), <, 1e-9)

static const WfPoint origin = { 0, 0 };
static const WfPoint east = { 10, 0 };

static void
test_points (void)
{
  const WfPoint rounded = wf_point_round ((WfPoint){ 1.236, -0.001 });

  assert_point (wf_point_rotate (east, 90), 0, 10);
  g_assert_cmpfloat (rounded.x, ==, 1.24);
  g_assert_false (signbit (rounded.y));
}

static void
test_distances (void)
{
  const WfBox box = { 0, 0, 10, 10 };

  g_assert_cmpfloat (wf_segment_project (origin, east, (WfPoint){ 2.5, 7 }), ==, 0.25);
  g_assert_cmpfloat (wf_segment_distance (origin, east, (WfPoint){ 13, 4 }), ==, 5);
  g_assert_cmpfloat (wf_segment_distance (origin, origin, east), ==, 10);
  g_assert_cmpfloat (wf_box_distance (box, (WfPoint){ -3, 14 }), ==, 5);
  g_assert_cmpfloat (wf_box_distance (box, (WfPoint){ 3, 4 }), ==, 0);
}

static void
test_crossing (void)
{
  WfPoint at;

  g_assert_true (wf_segment_cross (origin, east, (WfPoint){ 2, -1 }, (WfPoint){ 6, 3 }, &at));
  assert_point (at, 3, 0);
  g_assert_false (wf_segment_cross (origin, east, (WfPoint){ 2, 1 }, (WfPoint){ 6, 3 }, &at));
  g_assert_false (wf_segment_cross (origin, east, origin, east, &at));
}

static void
test_clipping (void)
{
  WfPoint a = { -1000, -500 };
  WfPoint b = { 1000, 500 };

  g_assert_true (wf_segment_clip (&a, &b, (WfBox){ -4, -10, 10, 3 }));
  assert_point (a, -4, -2);
  assert_point (b, 6, 3);
  g_assert_false (wf_segment_clip (&a, &b, (WfBox){ -4, 2, 0, 3 }));
  g_assert_false (wf_segment_clip (&a, &b, WF_BOX_EMPTY));
}

static void
test_simplify (void)
{
  static const WfPoint points[] = { { 0, 0 }, { 5, 0.4 }, { 10, 0 }, { 10.6, 5 }, { 10, 10 } };
  static const gboolean expected[] = { TRUE, FALSE, TRUE, TRUE, TRUE };
  gboolean keep[G_N_ELEMENTS (points)];

  wf_polyline_simplify (points, G_N_ELEMENTS (points), 0.5, keep);
  g_assert_cmpmem (keep, sizeof keep, expected, sizeof expected);
}

static void
test_lengths (void)
{
  static const WfPoint points[] = { { 0, 0 }, { 3, 4 }, { 3, 6 } };

  g_assert_cmpfloat (wf_point_length (points[1]), ==, 5);
  assert_point (wf_point_direction (points[2], points[1]), 0, -1);
  assert_point (wf_point_direction (points[1], points[1]), 0, 0);
  g_assert_cmpfloat (wf_polyline_measure (points, G_N_ELEMENTS (points)), ==, 7);
  g_assert_cmpfloat (wf_polyline_measure (NULL, 0), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/points", test_points);
  g_test_add_func ("/geometry/distances", test_distances);
  g_test_add_func ("/geometry/crossing", test_crossing);
  g_test_add_func ("/geometry/clipping", test_clipping);
  g_test_add_func ("/geometry/simplify", test_simplify);
  g_test_add_func ("/geometry/lengths", test_lengths);
  return g_test_run ();
}
