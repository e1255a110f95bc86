/* The Select tool. */

#include "app/canvas/wf-frame.h"
#include "app/commands/wf-toolbox.h"
#include "app/editor/wf-pick.h"
#include "app/hand.h"
#include "app/jobs.h"
#include "app/watch.h"
#include "support/wf-test-city.h"

static WfEditor *
edit_fork (void)
{
  return watch_new_editor (&wf_select_tool, "0,0 100,0 200,0 300,0 200,100", "1-2 2-3 3-4 3-5",
                           "'places': [{'id': 'p', 'name': 'Shop', 'x': 100, 'y': 60, 'access': [2]}]");
}

static gboolean
hovers (const WfEditor *editor, WfItemType type, WfId id)
{
  return wf_ref_equal (wf_selection_get_hover (wf_editor_get_selection (editor)), (WfRef){ type, id });
}

static void
test_hover (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_move (editor, 104, 1, HAND_PLAIN);
  g_assert_true (hovers (editor, WF_ITEM_NODE, 2));
  watch_assert_hint (editor, "this node");
  hand_move (editor, 150, 4, HAND_PLAIN);
  g_assert_true (hovers (editor, WF_ITEM_LINK, 2));
  watch_assert_hint (editor, "this link");
  hand_move (editor, 150, 30, HAND_PLAIN);
  g_assert_cmpint (wf_selection_get_hover (wf_editor_get_selection (editor)).id, ==, WF_NO_ID);
  hand_move (editor, 105, 65, HAND_PLAIN);
  g_assert_true (hovers (editor, WF_ITEM_PLACE, 1));
  watch_assert_hint (editor, "this place");
  hand_leave (editor);
  g_assert_cmpint (wf_selection_get_hover (wf_editor_get_selection (editor)).id, ==, WF_NO_ID);
  g_assert_cmpstr (watch_selection (editor), ==, "");
}

static void
test_click_and_shift_click (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_click (editor, 0, 0, HAND_PLAIN);
  hand_click (editor, 100, 0, HAND_PLAIN);
  g_assert_cmpstr (watch_selection (editor), ==, "n2");
  hand_click (editor, 250, 0, HAND_SHIFT);
  hand_click (editor, 100, 60, HAND_SHIFT);
  hand_click (editor, 400, 400, HAND_SHIFT);
  g_assert_cmpstr (watch_selection (editor), ==, "n2 l3 p1");
  hand_click (editor, 100, 0, HAND_SHIFT);
  g_assert_cmpstr (watch_selection (editor), ==, "l3 p1");
  hand_click (editor, 100, 60, HAND_PLAIN);
  g_assert_cmpstr (watch_selection (editor), ==, "p1");
  hand_click (editor, 400, 400, HAND_PLAIN);
  g_assert_cmpstr (watch_selection (editor), ==, "");
  hand_click (editor, 0, 0, HAND_PLAIN);
  g_assert_true (wf_editor_send_key (editor, WF_KEY_ESCAPE));
  g_assert_cmpstr (watch_selection (editor), ==, "");
  g_assert_cmpuint (watch_count_steps (editor), ==, 0);
}

static void
test_double_click_takes_the_run (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_double_click (editor, 150, 0);
  g_assert_cmpstr (watch_selection (editor), ==, "n1 n2 l1 l2");
}

static void
test_box (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_drag (editor, (WfPoint){ 150, 80 }, (WfPoint){ -20, -20 }, HAND_PLAIN);
  g_assert_cmpstr (watch_selection (editor), ==, "n1 n2 l1 p1");
  hand_drag (editor, (WfPoint){ 280, -20 }, (WfPoint){ 320, 20 }, HAND_SHIFT);
  g_assert_cmpstr (watch_selection (editor), ==, "n1 n2 n4 l1 p1");
  hand_drag (editor, (WfPoint){ 180, 80 }, (WfPoint){ 220, 120 }, HAND_PLAIN);
  g_assert_cmpstr (watch_selection (editor), ==, "n5");
  g_assert_cmpuint (watch_count_steps (editor), ==, 0);
}

static void
test_move_is_one_step (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_drag (editor, (WfPoint){ 302, 1 }, (WfPoint){ 352, 51 }, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:200,0 4:350,50 5:200,100");
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
}

static void
test_move_takes_the_whole_selection (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_click (editor, 50, 0, HAND_PLAIN);
  hand_click (editor, 100, 0, HAND_SHIFT);
  hand_click (editor, 100, 60, HAND_SHIFT);
  hand_drag (editor, (WfPoint){ 100, 0 }, (WfPoint){ 110, -40 }, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:10,-40 2:110,-40 3:200,0 4:300,0 5:200,100");
  g_assert_true (
      wf_point_equal (wf_venue_get_place (wf_editor_get_venue (editor), 1)->at, (WfPoint){ 110, 20 }));
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
}

static void
test_tremor_and_round_trip_change_nothing (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_drag (editor, (WfPoint){ 300, 0 }, (WfPoint){ 302, 2 }, HAND_PLAIN);
  hand_press (editor, 300, 0, HAND_PLAIN);
  hand_move (editor, 350, 50, HAND_PLAIN);
  hand_release (editor, 300, 0, HAND_PLAIN);
  g_assert_cmpuint (watch_count_steps (editor), ==, 0);
}

static void
test_drop_on_a_node_merges (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_press (editor, 100, 0, HAND_PLAIN);
  hand_move (editor, 203, 98, HAND_PLAIN);
  watch_assert_hint (editor, "merge");
  hand_release (editor, 203, 98, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 3:200,0 4:300,0 5:200,100");
  g_assert_cmpstr (watch_links (editor), ==, "1-5 3-4 3-5");
  g_assert_cmpstr (watch_selection (editor), ==, "n5");
  g_assert_true (wf_ids_contain (wf_venue_get_place (wf_editor_get_venue (editor), 1)->access, 5));
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
}

static void
test_drop_on_a_link_joins_it (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_drag (editor, (WfPoint){ 200, 100 }, (WfPoint){ 50, 4 }, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:200,0 4:300,0 5:50,0");
  g_assert_cmpstr (watch_links (editor), ==, "1-5 2-3 3-4 3-5 5-2");
  g_assert_cmpstr (watch_selection (editor), ==, "n5");
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
}

static void
test_control_prevents_merging (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_drag (editor, (WfPoint){ 300, 0 }, (WfPoint){ 203, 98 }, HAND_CONTROL);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:200,0 4:203,98 5:200,100");
}

static void
test_passing_over_a_node_does_not_merge (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_press (editor, 300, 0, HAND_PLAIN);
  hand_move (editor, 200, 100, HAND_PLAIN);
  hand_release (editor, 200, 200, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:100,0 3:200,0 4:200,200 5:200,100");
}

static void
test_escape_puts_it_back (void)
{
  g_autoptr (WfEditor) editor = edit_fork ();

  hand_press (editor, 300, 0, HAND_PLAIN);
  hand_move (editor, 350, 50, HAND_PLAIN);
  g_assert_cmpfloat (wf_venue_get_node (wf_editor_get_venue (editor), 4)->at.x, ==, 350);
  g_assert_true (wf_editor_send_key (editor, WF_KEY_ESCAPE));
  hand_move (editor, 360, 60, HAND_PLAIN);
  hand_release (editor, 360, 60, HAND_PLAIN);
  g_assert_cmpstr (watch_selection (editor), ==, "n4");
  g_assert_cmpuint (watch_count_steps (editor), ==, 0);
}

static void
test_picks_only_places_that_show (void)
{
  g_autoptr (WfVenue) city = wf_test_make_city (2000, 2000);
  g_autoptr (WfEditor) editor = wf_toolbox_new_editor (city);
  WfFrame *frame = wf_frame_new (editor);
  guint n_hidden = 0;

  wf_frame_draw (frame, 1, 0);
  WF_FOREACH (WfPlace, place, wf_editor_get_venue (editor), WF_ITEM_PLACE) {
    const WfRef picked = wf_pick (editor, place->at);

    if (wf_declutter_has_marker (wf_view_get_declutter (wf_editor_get_view (editor)), place->id))
      g_assert_true (wf_ref_equal (picked, (WfRef){ WF_ITEM_PLACE, place->id }));
    else if (picked.type == WF_ITEM_PLACE)
      g_assert_true (
          wf_declutter_has_marker (wf_view_get_declutter (wf_editor_get_view (editor)), picked.id));
    else
      n_hidden++;
  }
  g_assert_cmpuint (n_hidden, >, 1000);
  while (jobs_are_busy ())
    g_main_context_iteration (NULL, TRUE);
  wf_frame_free (frame);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/select-tool/hover", test_hover);
  g_test_add_func ("/select-tool/click-and-shift-click", test_click_and_shift_click);
  g_test_add_func ("/select-tool/double-click-takes-the-run", test_double_click_takes_the_run);
  g_test_add_func ("/select-tool/box", test_box);
  g_test_add_func ("/select-tool/move-is-one-step", test_move_is_one_step);
  g_test_add_func ("/select-tool/move-takes-the-whole-selection", test_move_takes_the_whole_selection);
  g_test_add_func ("/select-tool/tremor-and-round-trip-change-nothing",
                   test_tremor_and_round_trip_change_nothing);
  g_test_add_func ("/select-tool/drop-on-a-node-merges", test_drop_on_a_node_merges);
  g_test_add_func ("/select-tool/drop-on-a-link-joins-it", test_drop_on_a_link_joins_it);
  g_test_add_func ("/select-tool/control-prevents-merging", test_control_prevents_merging);
  g_test_add_func ("/select-tool/passing-over-a-node-does-not-merge",
                   test_passing_over_a_node_does_not_merge);
  g_test_add_func ("/select-tool/escape-puts-it-back", test_escape_puts_it_back);
  g_test_add_func ("/select-tool/picks-only-places-that-show", test_picks_only_places_that_show);
  return g_test_run ();
}
