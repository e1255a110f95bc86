/* Zooming, panning and fitting the view. */

#include "app/state/wf-view.h"
#include "app/watch.h"

static WfEditor *
edit_wide_floor (void)
{
  return watch_new_editor (&wf_select_tool, "1000,1000 5000,2000", "1-2", NULL);
}

static WfPoint
locate (const WfEditor *editor, WfId node)
{
  return wf_viewport_to_screen (wf_editor_get_viewport (editor),
                                wf_venue_get_node (wf_editor_get_venue (editor), node)->at);
}

static void
assert_fitted (const WfEditor *editor)
{
  const WfBox screen = wf_viewport_get_screen (wf_editor_get_viewport (editor));

  g_assert_true (wf_box_contains (screen, locate (editor, 1)));
  g_assert_true (wf_box_contains (screen, locate (editor, 2)));
  g_assert_cmpfloat (locate (editor, 2).x - locate (editor, 1).x, >, 0.75 * screen.x1);
}

static void
test_zoom_keeps_the_point_under_the_pointer (void)
{
  g_autoptr (WfEditor) editor = edit_wide_floor ();

  wf_view_fit (wf_editor_get_view (editor));

  const WfPoint pointer = locate (editor, 2);
  const double zoom = wf_editor_get_viewport (editor)->zoom;

  wf_view_zoom_at (wf_editor_get_view (editor), pointer, 3);
  g_assert_cmpfloat_with_epsilon (wf_editor_get_viewport (editor)->zoom, 3 * zoom, 1e-9);
  g_assert_cmpfloat (wf_point_distance (locate (editor, 2), pointer), <, 1e-6);
}

static void
test_fit_follows_the_window_until_a_pan (void)
{
  g_autoptr (WfEditor) editor = edit_wide_floor ();

  wf_view_fit (wf_editor_get_view (editor));
  assert_fitted (editor);
  wf_view_resize (wf_editor_get_view (editor), 1600, 900);
  assert_fitted (editor);

  const WfPoint expected = wf_point_add (locate (editor, 1), (WfPoint){ 30, -20 });

  wf_view_pan (wf_editor_get_view (editor), (WfPoint){ 30, -20 });
  wf_view_resize (wf_editor_get_view (editor), 500, 400);
  g_assert_cmpfloat (wf_point_distance (locate (editor, 1), expected), <, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/view/zoom-keeps-the-point-under-the-pointer",
                   test_zoom_keeps_the_point_under_the_pointer);
  g_test_add_func ("/view/fit-follows-the-window-until-a-pan", test_fit_follows_the_window_until_a_pan);
  return g_test_run ();
}
