/* The Magnetic tool, on a small picture of a park. */

#include "app/hand.h"
#include "app/park.h"
#include "app/watch.h"
#include "venue/model/wf-query.h"

static WfEditor *
open_park (const char *nodes, const char *links)
{
  WfEditor *editor = watch_new_editor (&wf_magnetic_tool, nodes, links, NULL);

  park_lay_under (editor, (WfPoint){ 0, 0 }, 1, 0);
  return editor;
}

static void
click (WfEditor *editor, double x, double y)
{
  hand_click (editor, x, y, HAND_PLAIN);
  park_wait (editor);
}

static void
move (WfEditor *editor, double x, double y)
{
  hand_move (editor, x, y, HAND_PLAIN);
  park_wait (editor);
}

static void
assert_node_near (WfEditor *editor, WfId node, double x, double y, double within)
{
  g_assert_cmpfloat (
      wf_point_distance (wf_venue_get_node (wf_editor_get_venue (editor), node)->at, (WfPoint){ x, y }), <,
      within);
}

static guint
get_degree_near (WfEditor *editor, double x, double y)
{
  const WfNode *node = wf_query_nearest (wf_editor_get_venue (editor), WF_ITEM_NODE,
                                         wf_editor_get_floor_id (editor), (WfPoint){ x, y }, 8, NULL, NULL);

  return node != NULL ? wf_venue_get_degree (wf_editor_get_venue (editor), node->id) : 0;
}

static void
test_follows (void)
{
  g_autoptr (WfEditor) editor = open_park ("", "");

  watch_assert_hint (editor, "Click on a path");
  click (editor, 30, 46);
  move (editor, 250, 180);
  watch_assert_hint (editor, "keep the line");
  g_assert_cmpstr (watch_links (editor), ==, "");
  click (editor, 260, 180);
  g_assert_cmpuint (wf_venue_count (wf_editor_get_venue (editor), WF_ITEM_LINK), ==, 2);
  assert_node_near (editor, 1, 30, 50, 2);
  g_assert_cmpuint (get_degree_near (editor, 250, 50), ==, 2);
  g_assert_cmpuint (get_degree_near (editor, 250, 180), ==, 1);
  g_assert_cmpuint (watch_count_steps (editor), ==, 3);
}

static void
test_quick_clicks_all_count (void)
{
  g_autoptr (WfEditor) editor = open_park ("", "");

  hand_click (editor, 30, 50, HAND_PLAIN);
  hand_double_click (editor, 70, 50);
  hand_click (editor, 150, 50, HAND_PLAIN);
  hand_click (editor, 200, 50, HAND_PLAIN);
  hand_click (editor, 250, 100, HAND_PLAIN);
  g_assert_true (wf_editor_send_key (editor, WF_KEY_BACKSPACE));
  g_assert_true (wf_editor_send_key (editor, WF_KEY_ESCAPE));
  hand_click (editor, 250, 150, HAND_PLAIN);
  watch_assert_hint (editor, "Finding");
  park_wait (editor);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 3-4");
  assert_node_near (editor, 5, 250, 150, 2);
}

static void
test_steps_back (void)
{
  g_autoptr (WfEditor) editor = open_park ("", "");

  click (editor, 30, 50);
  click (editor, 70, 50);
  click (editor, 200, 50);
  g_assert_true (wf_editor_send_key (editor, WF_KEY_BACKSPACE));
  g_assert_cmpstr (watch_links (editor), ==, "1-2");
  wf_editor_redo (editor);
  click (editor, 230, 50);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3 3-4");

  hand_click (editor, 250, 180, HAND_PLAIN);
  wf_editor_undo (editor);
  park_wait (editor);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3");
}

static void
test_joins_what_it_meets (void)
{
  g_autoptr (WfEditor) editor = open_park ("70,10 70,90 150,52 210,48", "1-2 3-4");

  click (editor, 30, 50);
  click (editor, 250, 180);
  g_assert_cmpuint (get_degree_near (editor, 70, 50), ==, 4);
  g_assert_cmpuint (wf_venue_get_degree (wf_editor_get_venue (editor), 3), ==, 2);
  g_assert_cmpuint (wf_venue_get_degree (wf_editor_get_venue (editor), 4), ==, 2);
  g_assert_cmpuint (wf_venue_count (wf_editor_get_venue (editor), WF_ITEM_LINK), ==, 7);
  click (editor, 30, 50);
  g_assert_cmpuint (wf_venue_count (wf_editor_get_venue (editor), WF_ITEM_LINK), ==, 7);
}

static void
test_joins_nothing_through_a_wall (void)
{
  g_autoptr (WfEditor) editor = open_park ("140,58 180,58", "1-2");

  click (editor, 30, 50);
  click (editor, 160, 48);
  g_assert_cmpstr (watch_links (editor), ==, "1-2 3-4");
}

static void
test_other_colours (void)
{
  g_autoptr (WfEditor) editor = open_park ("", "");

  click (editor, 250, 100);
  move (editor, 100, 194);
  watch_assert_hint (editor, "No path here");
  click (editor, 100, 194);
  g_assert_cmpuint (get_degree_near (editor, 250, 194), ==, 2);
  wf_editor_undo (editor);
  move (editor, 100, 194);
  watch_assert_hint (editor, "No path here");

  click (editor, 150, 120);
  g_assert_nonnull (strstr (watch_message (editor), "ground"));
  g_assert_cmpuint (wf_venue_count (wf_editor_get_venue (editor), WF_ITEM_LINK), ==, 1);
  move (editor, 100, 120);
  watch_assert_hint (editor, "No path here");
}

static void
test_straight (void)
{
  g_autoptr (WfEditor) editor = open_park ("", "");

  click (editor, 30, 50);
  move (editor, 50, 125);
  watch_assert_hint (editor, "No way found");
  hand_click (editor, 250, 180, HAND_SHIFT);
  click (editor, 50, 125);
  g_assert_nonnull (strstr (watch_message (editor), "No path leads there"));
  g_assert_cmpstr (watch_links (editor), ==, "1-2 2-3");
}

static void
test_placed_picture (void)
{
  g_autoptr (WfEditor) editor = open_park ("", "");

  park_lay_under (editor, (WfPoint){ 1000, 500 }, 3, 90);
  click (editor, 1000 - 3 * 50, 500 + 3 * 30);
  click (editor, 1000 - 3 * 180, 500 + 3 * 250);
  g_assert_cmpstr (watch_links (editor), ==, "1-3 3-2");
  assert_node_near (editor, 3, 1000 - 3 * 50, 500 + 3 * 250, 3 * 6);
}

static void
test_needs_a_picture (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_magnetic_tool, "", "", NULL);

  click (editor, 30, 50);
  watch_assert_hint (editor, "in a picture");
  g_assert_cmpstr (watch_nodes (editor), ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/magnetic/follows", test_follows);
  g_test_add_func ("/magnetic/quick-clicks-all-count", test_quick_clicks_all_count);
  g_test_add_func ("/magnetic/steps-back", test_steps_back);
  g_test_add_func ("/magnetic/joins-what-it-meets", test_joins_what_it_meets);
  g_test_add_func ("/magnetic/joins-nothing-through-a-wall", test_joins_nothing_through_a_wall);
  g_test_add_func ("/magnetic/other-colours", test_other_colours);
  g_test_add_func ("/magnetic/straight", test_straight);
  g_test_add_func ("/magnetic/placed-picture", test_placed_picture);
  g_test_add_func ("/magnetic/needs-a-picture", test_needs_a_picture);
  return g_test_run ();
}
