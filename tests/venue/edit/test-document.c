#include "support/wf-test-venue.h"
#include "venue/edit/wf-document.h"
#include "venue/edit/wf-edit.h"

#define NUDGES 7

static WfDocument *
new_document (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 10,0", "1-2", NULL);

  return wf_document_new (venue);
}

static void
shift (WfVenue *venue, WfId node, double dx)
{
  g_autoptr (WfItemSet) items = wf_item_set_new ();

  wf_item_set_add (items, WF_ITEM_NODE, node);
  wf_edit_move (venue, items, (WfPoint){ dx, 0 });
}

static gboolean
nudge (WfDocument *document, double dx, guint series)
{
  shift (wf_document_begin (document, "Nudge"), 1, dx);
  return wf_document_commit_series (document, series);
}

static double
get_x (WfDocument *document)
{
  return wf_venue_get_node (wf_document_get_venue (document), 1)->at.x;
}

static void
test_undo_and_redo (void)
{
  g_autoptr (WfDocument) document = new_document ();

  nudge (document, 1, 0);
  wf_edit_delete_one (wf_document_begin (document, "Delete"), WF_ITEM_NODE, 2);
  g_assert_true (wf_document_commit (document));

  wf_document_undo (document);
  g_assert_cmpstr (wf_test_show_links (wf_document_get_venue (document)), ==, "1-2");
  g_assert_cmpstr (wf_document_get_undo_label (document), ==, "Nudge");
  g_assert_cmpstr (wf_document_get_redo_label (document), ==, "Delete");

  wf_document_undo (document);
  wf_document_undo (document);
  g_assert_null (wf_document_get_undo_label (document));
  wf_document_redo (document);
  g_assert_cmpfloat (get_x (document), ==, 1);

  nudge (document, 2, 0);
  g_assert_null (wf_document_get_redo_label (document));
}

static void
test_empty_step_keeps_history (void)
{
  g_autoptr (WfDocument) document = new_document ();

  nudge (document, 1, 0);
  wf_document_undo (document);
  g_assert_false (nudge (document, 0.001, 0));
  shift (wf_document_begin (document, "Drag"), 1, 5);
  g_assert_true (wf_document_is_editing (document));
  wf_document_abort (document);

  g_assert_false (wf_document_is_editing (document));
  g_assert_false (wf_document_is_modified (document));
  g_assert_cmpfloat (get_x (document), ==, 0);
  g_assert_cmpstr (wf_document_get_redo_label (document), ==, "Nudge");
}

static void
log_changes_cb (WfDocument *document, const WfChange *changes, guint n_changes, GString *log)
{
  g_string_append_c (log, ' ');
  for (guint i = 0; i < n_changes; i++)
    g_string_append_printf (log, "%d", changes[i].ref.id);
}

static void
log_history_cb (WfDocument *document, GString *log)
{
  g_string_append (log, wf_document_is_modified (document) ? " modified" : " saved");
}

static void
test_gesture_is_one_step (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (WfDocument) document = new_document ();

  g_signal_connect (document, "changed", G_CALLBACK (log_changes_cb), log);
  g_signal_connect (document, "history-changed", G_CALLBACK (log_history_cb), log);

  shift (wf_document_begin (document, "Drag"), 2, 3);
  wf_document_announce (document);
  shift (wf_document_rewind (document), 1, 4);
  wf_document_commit (document);
  g_assert_cmpfloat (get_x (document), ==, 4);
  g_assert_cmpfloat (wf_venue_get_node (wf_document_get_venue (document), 2)->at.x, ==, 10);

  wf_document_undo (document);
  g_assert_null (wf_document_get_undo_label (document));
  shift (wf_document_begin (document, "Drag"), 2, 3);
  wf_document_abort (document);
  g_assert_cmpstr (log->str, ==, " 2 21 modified 1 saved 2");
}

static void
test_series_joins (void)
{
  static const double after_undo[] = { 7, 3, 0 };
  g_autoptr (WfDocument) document = new_document ();

  nudge (document, 1, NUDGES);
  nudge (document, 2, NUDGES);
  nudge (document, 4, NUDGES + 1);
  nudge (document, 8, NUDGES);
  for (gsize i = 0; i < G_N_ELEMENTS (after_undo); i++) {
    wf_document_undo (document);
    g_assert_cmpfloat (get_x (document), ==, after_undo[i]);
  }

  wf_document_redo (document);
  nudge (document, 16, NUDGES);
  wf_document_undo (document);
  g_assert_cmpfloat (get_x (document), ==, 3);
}

static void
test_series_stops_at_a_save (void)
{
  g_autoptr (WfDocument) document = new_document ();

  nudge (document, 1, NUDGES);
  wf_document_set_saved_state (document, wf_document_get_state (document));
  nudge (document, 2, NUDGES);
  wf_document_undo (document);
  g_assert_cmpfloat (get_x (document), ==, 1);
  g_assert_false (wf_document_is_modified (document));
}

static void
test_modified (void)
{
  g_autoptr (WfDocument) document = new_document ();

  nudge (document, 1, 0);
  wf_document_set_saved_state (document, wf_document_get_state (document));
  wf_document_undo (document);
  g_assert_true (wf_document_is_modified (document));
  wf_document_redo (document);
  g_assert_false (wf_document_is_modified (document));

  wf_document_undo (document);
  nudge (document, 2, 0);
  g_assert_true (wf_document_is_modified (document));

  wf_document_undo (document);
  wf_document_set_saved_state (document, WF_STATE_NEVER_SAVED);
  g_assert_true (wf_document_is_modified (document));
}

static void
test_edit_during_a_save (void)
{
  g_autoptr (WfDocument) document = new_document ();

  nudge (document, 1, NUDGES);

  const guint being_saved = wf_document_get_state (document);

  nudge (document, 2, NUDGES);
  wf_document_set_saved_state (document, being_saved);
  g_assert_true (wf_document_is_modified (document));
}

static void
test_snapshot_is_reused (void)
{
  g_autoptr (WfDocument) document = new_document ();
  g_autoptr (WfVenue) first = wf_document_dup_snapshot (document);
  g_autoptr (WfVenue) second = wf_document_dup_snapshot (document);

  nudge (document, 1, 0);

  g_autoptr (WfVenue) third = wf_document_dup_snapshot (document);

  g_assert_true (first == second);
  g_assert_cmpfloat (wf_venue_get_node (first, 1)->at.x, ==, 0);
  g_assert_cmpfloat (wf_venue_get_node (third, 1)->at.x, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/document/empty-step-keeps-history", test_empty_step_keeps_history);
  g_test_add_func ("/document/gesture-is-one-step", test_gesture_is_one_step);
  g_test_add_func ("/document/series-joins", test_series_joins);
  g_test_add_func ("/document/series-stops-at-a-save", test_series_stops_at_a_save);
  g_test_add_func ("/document/modified", test_modified);
  g_test_add_func ("/document/edit-during-a-save", test_edit_during_a_save);
  g_test_add_func ("/document/snapshot-is-reused", test_snapshot_is_reused);
  return g_test_run ();
}
