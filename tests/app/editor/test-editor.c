/* When the editor's signals are emitted, and what they carry. */

#include "app/commands/wf-floor-commands.h"
#include "app/hand.h"
#include "app/watch.h"
#include "base/wf-array.h"
#include "venue/edit/wf-floor-edit.h"

static WfEditor *
edit_two_floors (const WfToolOps *tool)
{
  return watch_new_editor (tool, "0,0 100,0", "1-2", "'floors': [{'id': '0'}, {'id': '1', 'level': 1}]");
}

static void
requested_cb (GArray *requests, const WfDialogRequest *request)
{
  g_array_append_vals (requests, request, 1);
}

static void
test_dialogs_are_requested_after_the_event (void)
{
  g_autoptr (WfEditor) editor = edit_two_floors (&wf_calibrate_tool);
  g_autoptr (GArray) requests = WF_ARRAY_NEW (WfDialogRequest);

  g_signal_connect_swapped (editor, "dialog-requested", G_CALLBACK (requested_cb), requests);
  hand_click (editor, 10, 20, HAND_PLAIN);
  hand_click (editor, 90, 20, HAND_PLAIN);
  wf_editor_set_tool (editor, &wf_connect_tool);
  hand_click (editor, 101, 1, HAND_PLAIN);
  wf_command_rename_floor (editor);
  g_assert_cmpuint (requests->len, ==, 0);
  wf_editor_flush (editor);

  const WfDialogRequest *asked = WF_ARRAY_DATA (WfDialogRequest, requests);

  g_assert_cmpuint (requests->len, ==, 3);
  g_assert_cmpint (asked[0].kind, ==, WF_DIALOG_CALIBRATE);
  g_assert_true (wf_point_equal (asked[0].points[1], (WfPoint){ 90, 20 }));
  g_assert_cmpint (asked[1].kind, ==, WF_DIALOG_JOIN_FLOORS);
  g_assert_true (wf_ref_equal (asked[1].item, (WfRef){ WF_ITEM_NODE, 2 }));
  g_assert_cmpint (asked[2].kind, ==, WF_DIALOG_RENAME_FLOOR);
}

static void
changed_cb (WfEditor *editor, WfChanged what, WfChanged *all)
{
  g_assert_nonnull (wf_editor_get_floor (editor));
  *all |= what;
}

static void
test_parts_are_in_step_when_the_floor_goes (void)
{
  const WfChanged expected = WF_CHANGED_VENUE | WF_CHANGED_FLOOR | WF_CHANGED_SELECTION;
  g_autoptr (WfEditor) editor = edit_two_floors (&wf_select_tool);
  WfChanged now = 0, later = 0;

  wf_editor_select_all (editor);
  wf_editor_flush (editor);
  g_signal_connect (editor, "changed-now", G_CALLBACK (changed_cb), &now);
  g_signal_connect (editor, "changed", G_CALLBACK (changed_cb), &later);
  wf_floors_delete (wf_editor_begin (editor, "Delete"), wf_editor_get_floor_id (editor));
  wf_editor_commit (editor);
  g_assert_cmpuint (now & expected, ==, expected);
  g_assert_cmpuint (later, ==, 0);
  wf_editor_flush (editor);
  g_assert_cmpuint (later, ==, now);
  g_assert_cmpstr (watch_selection (editor), ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/dialogs-are-requested-after-the-event",
                   test_dialogs_are_requested_after_the_event);
  g_test_add_func ("/editor/parts-are-in-step-when-the-floor-goes",
                   test_parts_are_in_step_when_the_floor_goes);
  return g_test_run ();
}
