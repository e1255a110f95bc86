/* The Trace tool. */

#include "app/hand.h"
#include "app/watch.h"

static WfEditor *
trace_three_points (void)
{
  WfEditor *editor = watch_new_editor (&wf_trace_tool, "", "", NULL);

  hand_click (editor, 0, 0, HAND_PLAIN);
  hand_click (editor, 100, 0, HAND_PLAIN);
  hand_click (editor, 100, 100, HAND_PLAIN);
  return editor;
}

static void
test_each_click_is_a_segment (void)
{
  g_autoptr (WfEditor) editor = trace_three_points ();

  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:100,100");
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3");
  g_assert_cmpuint (watch_count_steps (editor), ==, 3);
}

static void
test_ways_to_end (void)
{
  g_autoptr (WfEditor) editor = trace_three_points ();

  g_assert_true (wf_editor_send_key (editor, WF_KEY_ESCAPE));
  hand_move (editor, 200, 0, HAND_PLAIN);
  watch_assert_hint (editor, "start a path");
  hand_click (editor, 200, 0, HAND_PLAIN);
  hand_click (editor, 200, 100, HAND_PLAIN);
  g_assert_true (wf_editor_send_key (editor, WF_KEY_ENTER));
  hand_click (editor, 300, 0, HAND_PLAIN);
  hand_double_click (editor, 300, 100);
  hand_click (editor, 400, 0, HAND_PLAIN);
  hand_click (editor, 400, 100, HAND_PLAIN);
  hand_click (editor, 402, 101, HAND_PLAIN);
  hand_click (editor, 500, 0, HAND_PLAIN);
  wf_editor_set_tool (editor, &wf_select_tool);
  wf_editor_set_tool (editor, &wf_trace_tool);
  hand_click (editor, 500, 100, HAND_PLAIN);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3 4-5 6-7 8-9");
  g_assert_cmpuint (wf_venue_count (wf_editor_get_venue (editor), WF_ITEM_NODE), ==, 11);
}

static void
test_joins_a_node (void)
{
  g_autoptr (WfEditor) editor = trace_three_points ();

  hand_move (editor, 3, -3, HAND_PLAIN);
  watch_assert_hint (editor, "join this node");
  hand_click (editor, 3, -3, HAND_PLAIN);
  hand_click (editor, 100, 0, HAND_PLAIN);
  hand_click (editor, 200, 0, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:100,100 4:200,0");
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3 3-1 2-4");
  g_assert_cmpuint (watch_count_steps (editor), ==, 5);
}

static void
test_splits_a_link (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_trace_tool, "0,0 100,0 0,100 100,100", "1-2 3-4", NULL);

  hand_click (editor, 30, 4, HAND_PLAIN);
  hand_move (editor, 60, 97, HAND_PLAIN);
  watch_assert_hint (editor, "split this link");
  hand_click (editor, 60, 97, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:0,100 4:100,100 5:30,0 6:60,100");
  g_assert_cmpstr (watch_links (editor), ==, "1-5 3-6 5-2 6-4 5-6");
  g_assert_cmpuint (watch_count_steps (editor), ==, 2);
}

static void
test_backspace_takes_back (void)
{
  g_autoptr (WfEditor) editor = trace_three_points ();

  g_assert_true (wf_editor_send_key (editor, WF_KEY_BACKSPACE));
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0");
  hand_click (editor, 200, 0, HAND_PLAIN);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-4");
  for (int i = 0; i < 3; i++)
    g_assert_true (wf_editor_send_key (editor, WF_KEY_BACKSPACE));
  g_assert_cmpstr (watch_nodes (editor), ==, "");
  g_assert_false (wf_editor_send_key (editor, WF_KEY_BACKSPACE));
}

static void
test_backspace_spares_what_was_there (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_trace_tool, "0,0 100,0", "1-2", NULL);

  hand_click (editor, 50, 100, HAND_PLAIN);
  g_assert_true (wf_editor_send_key (editor, WF_KEY_ESCAPE));
  hand_click (editor, 50, 100, HAND_PLAIN);
  hand_click (editor, 50, 0, HAND_PLAIN);
  g_assert_true (wf_editor_send_key (editor, WF_KEY_BACKSPACE));
  g_assert_true (wf_editor_send_key (editor, WF_KEY_BACKSPACE));
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:50,100");
  g_assert_cmpstr (watch_links (editor), ==, "1-2");
  watch_assert_hint (editor, "start a path");
}

static void
test_angle_lock (void)
{
  for (int degrees = -178; degrees < 180; degrees += 11) {
    g_autoptr (WfEditor) editor = watch_new_editor (&wf_trace_tool, "", "", NULL);

    hand_click (editor, 0, 0, HAND_PLAIN);
    hand_click (editor, 200 * cos (degrees * WF_DEGREE), 200 * sin (degrees * WF_DEGREE), HAND_SHIFT);

    const WfPoint at = wf_venue_get_node (wf_editor_get_venue (editor), 2)->at;
    const double locked = round (degrees / 15.0) * 15;

    g_assert_cmpfloat_with_epsilon (remainder (atan2 (at.y, at.x) / WF_DEGREE - locked, 360), 0, 0.01);
    g_assert_cmpfloat_with_epsilon (hypot (at.x, at.y), 200, 2);
  }
}

static void
test_locked_line_meets_a_link_straight (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_trace_tool, "100,-100 300,100", "1-2", NULL);

  hand_click (editor, 0, 0, HAND_PLAIN);
  hand_click (editor, 196, 12, HAND_SHIFT);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:100,-100 2:300,100 3:0,0 4:200,0");
  g_assert_cmpstr (watch_links (editor), ==, "1-4 4-2 3-4");
}

static void
test_undo_in_mid_trace (void)
{
  g_autoptr (WfEditor) editor = trace_three_points ();

  wf_editor_undo (editor);
  hand_click (editor, 200, 0, HAND_PLAIN);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-4");
  wf_editor_undo (editor);
  wf_editor_undo (editor);
  wf_editor_undo (editor);
  hand_click (editor, 300, 0, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "5:300,0");
  g_assert_cmpstr (watch_links (editor), ==, "");
}

static void
test_redo_in_mid_trace (void)
{
  g_autoptr (WfEditor) editor = trace_three_points ();

  for (int i = 0; i < 3; i++)
    wf_editor_undo (editor);
  wf_editor_redo (editor);
  wf_editor_redo (editor);
  hand_click (editor, 200, 0, HAND_PLAIN);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-4");
}

static void
test_undo_does_not_reopen_an_ended_path (void)
{
  g_autoptr (WfEditor) editor = trace_three_points ();

  g_assert_true (wf_editor_send_key (editor, WF_KEY_ESCAPE));
  wf_editor_undo (editor);
  wf_editor_redo (editor);
  hand_click (editor, 200, 200, HAND_PLAIN);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3");
}

static void
test_undo_and_redo_past_the_start (void)
{
  g_autoptr (WfEditor) editor = trace_three_points ();

  g_assert_true (wf_editor_send_key (editor, WF_KEY_ESCAPE));
  hand_click (editor, 100, 100, HAND_PLAIN);
  wf_editor_undo (editor);
  watch_assert_hint (editor, "start a path");
  wf_editor_redo (editor);
  hand_click (editor, 200, 200, HAND_PLAIN);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3 3-4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace-tool/each-click-is-a-segment", test_each_click_is_a_segment);
  g_test_add_func ("/trace-tool/ways-to-end", test_ways_to_end);
  g_test_add_func ("/trace-tool/joins-a-node", test_joins_a_node);
  g_test_add_func ("/trace-tool/splits-a-link", test_splits_a_link);
  g_test_add_func ("/trace-tool/backspace-takes-back", test_backspace_takes_back);
  g_test_add_func ("/trace-tool/backspace-spares-what-was-there", test_backspace_spares_what_was_there);
  g_test_add_func ("/trace-tool/angle-lock", test_angle_lock);
  g_test_add_func ("/trace-tool/locked-line-meets-a-link-straight", test_locked_line_meets_a_link_straight);
  g_test_add_func ("/trace-tool/undo-in-mid-trace", test_undo_in_mid_trace);
  g_test_add_func ("/trace-tool/redo-in-mid-trace", test_redo_in_mid_trace);
  g_test_add_func ("/trace-tool/undo-does-not-reopen-an-ended-path", test_undo_does_not_reopen_an_ended_path);
  g_test_add_func ("/trace-tool/undo-and-redo-past-the-start", test_undo_and_redo_past_the_start);
  return g_test_run ();
}
