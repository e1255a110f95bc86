/* The Add tool. */

#include "app/hand.h"
#include "app/watch.h"

static void
test_click_makes_a_node (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_add_tool, "", "", NULL);

  watch_assert_hint (editor, "Click to add a node");
  hand_click (editor, 10.126, 20, HAND_PLAIN);
  hand_click (editor, 100, 20, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:10.13,20 2:100,20");
  g_assert_cmpstr (watch_links (editor), ==, "");
  g_assert_cmpstr (watch_selection (editor), ==, "n2");
  watch_assert_hint (editor, "Shift+click");
  g_assert_cmpuint (watch_count_steps (editor), ==, 2);
}

static void
test_shift_clicks_make_a_curve (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_add_tool, "", "", NULL);

  hand_click (editor, 0, 0, HAND_SHIFT);
  hand_click (editor, 50, 20, HAND_SHIFT);
  hand_click (editor, 80, 60, HAND_SHIFT);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3");
  g_assert_cmpuint (watch_count_steps (editor), ==, 3);
}

static void
test_existing_nodes_are_not_doubled (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_add_tool, "0,0 100,0 100,100", "1-2", NULL);

  hand_click (editor, 103, 2, HAND_PLAIN);
  g_assert_cmpstr (watch_selection (editor), ==, "n2");
  hand_click (editor, 100, 0, HAND_SHIFT);
  hand_click (editor, 2, 2, HAND_SHIFT);
  hand_click (editor, 98, 101, HAND_SHIFT);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:100,100");
  g_assert_cmpstr (watch_links (editor), ==, "1-2 1-3");
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
}

static void
test_click_on_a_link_splits_it (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_add_tool, "0,0 100,0", "1>2", NULL);

  hand_click (editor, 40, 80, HAND_PLAIN);
  hand_move (editor, 40, 4, HAND_PLAIN);
  watch_assert_hint (editor, "on this link");
  hand_click (editor, 40, 4, HAND_SHIFT);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:40,80 4:40,0");
  g_assert_cmpstr (watch_links (editor), ==, "1>4 4>2 3-4");
  g_assert_cmpuint (watch_count_steps (editor), ==, 2);
}

static void
test_reach_is_in_pixels (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_add_tool, "0,0", "", NULL);

  watch_set_zoom (editor, 0.1);
  hand_click (editor, 50, 0, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0");
  watch_set_zoom (editor, 10);
  hand_click (editor, 2, 0, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:2,0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/add-tool/click-makes-a-node", test_click_makes_a_node);
  g_test_add_func ("/add-tool/shift-clicks-make-a-curve", test_shift_clicks_make_a_curve);
  g_test_add_func ("/add-tool/existing-nodes-are-not-doubled", test_existing_nodes_are_not_doubled);
  g_test_add_func ("/add-tool/click-on-a-link-splits-it", test_click_on_a_link_splits_it);
  g_test_add_func ("/add-tool/reach-is-in-pixels", test_reach_is_in_pixels);
  return g_test_run ();
}
