/* The Place tool, and entrances. */

#include "app/hand.h"
#include "app/watch.h"

#define SHOP "'places': [{'id': 'p', 'name': 'Shop', 'x': 100, 'y': 60, 'access': [1]}]"

typedef struct {
  WfId place;
  guint series;
} Asked;

static void
name_place_cb (Asked *asked, WfId place, guint series)
{
  *asked = (Asked){ place, series };
}

static gboolean
has_entrances (const WfEditor *editor, WfId place, WfId first, WfId second)
{
  const WfIds access = wf_venue_get_place (wf_editor_get_venue (editor), place)->access;

  return access.n == (second != WF_NO_ID ? 2 : 1) && access.ids[0] == first &&
         (second == WF_NO_ID || access.ids[1] == second);
}

static void
test_ties_itself_by_splitting (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_place_tool, "0,0 200,0 0,300 200,300", "1-2 3-4", NULL);

  watch_assert_hint (editor, "add a place");
  hand_click (editor, 70, 220, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:200,0 3:0,300 4:200,300 5:70,300");
  g_assert_cmpstr (watch_links (editor), ==, "1-2 3-5 5-4");
  g_assert_cmpstr (watch_selection (editor), ==, "p1");
  g_assert_true (
      wf_point_equal (wf_venue_get_place (wf_editor_get_venue (editor), 1)->at, (WfPoint){ 70, 220 }));
  g_assert_true (has_entrances (editor, 1, 5, WF_NO_ID));
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
}

static void
test_ties_itself_to_a_near_node (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_place_tool, "0,0 200,0", "1-2", NULL);

  hand_click (editor, 196, 50, HAND_PLAIN);
  g_assert_cmpstr (watch_links (editor), ==, "1-2");
  g_assert_true (has_entrances (editor, 1, 2, WF_NO_ID));
}

static void
test_without_paths (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_place_tool, "", "", NULL);

  hand_click (editor, 50, 50, HAND_PLAIN);
  hand_click (editor, 150, 50, HAND_SHIFT);
  g_assert_nonnull (strstr (watch_message (editor), "trace one first"));
  g_assert_cmpuint (wf_venue_get_place (wf_editor_get_venue (editor), 1)->access.n, ==, 0);
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
}

static void
test_name_joins_the_step (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_place_tool, "0,0 200,0", "1-2", NULL);
  Asked asked = { WF_NO_ID };

  g_signal_connect_swapped (editor, "name-place", G_CALLBACK (name_place_cb), &asked);
  hand_click (editor, 50, 50, HAND_PLAIN);
  wf_editor_flush (editor);
  g_assert_cmpint (asked.place, ==, 1);

  WfPlace place = *wf_venue_get_place (wf_editor_get_venue (editor), asked.place);

  place.name = "Café";
  wf_venue_put (wf_editor_begin (editor, "Name"), WF_ITEM_PLACE, &place);
  wf_document_commit_series (wf_editor_get_document (editor), asked.series);
  hand_click (editor, 150, 50, HAND_PLAIN);
  g_assert_cmpuint (watch_count_steps (editor), ==, 2);
}

static void
test_click_on_a_place_renames_it (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_place_tool, "0,0 200,0", "1-2", SHOP);
  Asked asked = { WF_NO_ID };

  g_signal_connect_swapped (editor, "name-place", G_CALLBACK (name_place_cb), &asked);
  hand_click (editor, 104, 63, HAND_PLAIN);
  watch_assert_hint (editor, "rename");
  wf_editor_flush (editor);
  g_assert_cmpint (asked.place, ==, 1);
  g_assert_cmpuint (asked.series, ==, 0);

  asked.place = WF_NO_ID;
  wf_editor_set_tool (editor, &wf_select_tool);
  hand_double_click (editor, 100, 60);
  wf_editor_flush (editor);
  g_assert_cmpint (asked.place, ==, 1);
  g_assert_cmpuint (watch_count_steps (editor), ==, 0);
}

static void
test_shift_click_adds_and_removes_entrances (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_place_tool, "0,0 200,0", "1-2", SHOP);

  hand_click (editor, 100, 60, HAND_PLAIN);
  hand_click (editor, 150, 3, HAND_SHIFT);
  g_assert_cmpstr (watch_links (editor), ==, "1-3 3-2");
  g_assert_true (has_entrances (editor, 1, 1, 3));
  hand_click (editor, 2, 2, HAND_SHIFT);
  g_assert_true (has_entrances (editor, 1, 3, WF_NO_ID));
  g_assert_cmpuint (watch_count_steps (editor), ==, 2);
}

static void
test_entrance_tool_takes_one_click (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_select_tool, "0,0 200,0", "1-2", SHOP);

  hand_click (editor, 100, 60, HAND_PLAIN);
  wf_entrance_tool_start (editor);
  g_assert_true (wf_editor_send_key (editor, WF_KEY_ESCAPE));
  g_assert_true (wf_editor_get_tool (editor)->ops == &wf_select_tool);
  wf_entrance_tool_start (editor);
  hand_click (editor, 200, 0, HAND_PLAIN);
  g_assert_true (wf_editor_get_tool (editor)->ops == &wf_select_tool);
  g_assert_true (has_entrances (editor, 1, 1, 2));
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
}

static void
test_entrance_on_another_floor (void)
{
  g_autoptr (WfEditor) editor =
      watch_new_editor (&wf_select_tool, "0,0 200,0", "1-2",
                        "'floors': [{'id': '0'}, {'id': '1', 'level': 1}],"
                        "'places': [{'id': 'p', 'name': 'Loft', 'floor': '1', 'x': 100, 'y': 60}]");
  const WfId ground = wf_editor_get_floor_id (editor);

  wf_editor_select (editor, (WfRef){ WF_ITEM_PLACE, 1 });
  wf_entrance_tool_start (editor);
  wf_view_set_floor (wf_editor_get_view (editor), ground);
  hand_click (editor, 200, 0, HAND_PLAIN);
  g_assert_true (has_entrances (editor, 1, 2, WF_NO_ID));
  g_assert_cmpstr (watch_selection (editor), ==, "p1");
}

static void
test_far_drag_ties_again (void)
{
  g_autoptr (WfEditor) editor =
      watch_new_editor (&wf_select_tool, "0,0 200,0", "1-2", "'floors': [{'id': '0', 'scale': 0.2}], " SHOP);

  hand_drag (editor, (WfPoint){ 100, 60 }, (WfPoint){ 100, 30 }, HAND_PLAIN);
  hand_drag (editor, (WfPoint){ 100, 30 }, (WfPoint){ 170, 30 }, HAND_CONTROL);
  g_assert_true (has_entrances (editor, 1, 1, WF_NO_ID));
  hand_drag (editor, (WfPoint){ 170, 30 }, (WfPoint){ 200, 30 }, HAND_PLAIN);
  g_assert_true (has_entrances (editor, 1, 2, WF_NO_ID));
  g_assert_cmpfloat (wf_venue_get_place (wf_editor_get_venue (editor), 1)->at.x, ==, 200);
  g_assert_cmpuint (watch_count_steps (editor), ==, 3);
}

static void
test_click_on_a_path_stands_on_it (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_place_tool, "0,0 200,0", "1-2", NULL);

  hand_click (editor, 100, 3, HAND_PLAIN);
  g_assert_cmpstr (watch_nodes (editor), ==, "1:0,0 2:200,0 3:100,0");
  g_assert_true (
      wf_point_equal (wf_venue_get_place (wf_editor_get_venue (editor), 1)->at, (WfPoint){ 100, 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/place-tool/ties-itself-by-splitting", test_ties_itself_by_splitting);
  g_test_add_func ("/place-tool/ties-itself-to-a-near-node", test_ties_itself_to_a_near_node);
  g_test_add_func ("/place-tool/without-paths", test_without_paths);
  g_test_add_func ("/place-tool/name-joins-the-step", test_name_joins_the_step);
  g_test_add_func ("/place-tool/click-on-a-place-renames-it", test_click_on_a_place_renames_it);
  g_test_add_func ("/place-tool/shift-click-adds-and-removes-entrances",
                   test_shift_click_adds_and_removes_entrances);
  g_test_add_func ("/place-tool/entrance-tool-takes-one-click", test_entrance_tool_takes_one_click);
  g_test_add_func ("/place-tool/entrance-on-another-floor", test_entrance_on_another_floor);
  g_test_add_func ("/place-tool/far-drag-ties-again", test_far_drag_ties_again);
  g_test_add_func ("/place-tool/click-on-a-path-stands-on-it", test_click_on_a_path_stands_on_it);
  return g_test_run ();
}
