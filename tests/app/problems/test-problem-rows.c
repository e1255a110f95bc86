/* The rows of the Problems panel, and what their buttons do. */

#include "app/commands/wf-toolbox.h"
#include "app/problems/wf-problem-rows.h"
#include "check/wf-check.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"

typedef struct {
  WfEditor *editor;
  WfProblemRows *rows;
  guint n_rows;
} Fixture;

static void
check_again (Fixture *self)
{
  g_autoptr (WfVenue) venue = wf_document_dup_snapshot (wf_editor_get_document (self->editor));
  g_autoptr (GPtrArray) problems = wf_check (venue, WF_UNITS_METRIC, NULL, NULL);

  wf_problem_rows_show (self->rows, venue, problems);
}

typedef struct {
  const char *nodes, *links, *more;
} Sketch;

/* Four paths cross one link, so each fix changes the link that the next one names. */
static const Sketch crossings = { "0,0 100,0 20,10 20,-10 40,10 40,-10 60,10 60,-10 80,10 80,-10",
                                  "1-2 3-4 5-6 7-8 9-10{'kind':'stairs'}",
                                  "'floors': [{'id': '0', 'scale': 1}]" };

static void
rows_changed_cb (gpointer fixture, guint n_rows, const char *hint)
{
  ((Fixture *) fixture)->n_rows = n_rows;
}

static const WfProblemRowsListener listener = { rows_changed_cb };

static void
set_up (Fixture *self, gconstpointer data)
{
  const Sketch *sketch = data;
  g_autoptr (WfVenue) venue = wf_test_sketch (sketch->nodes, sketch->links, sketch->more);

  self->editor = wf_toolbox_new_editor (venue);
  self->rows = wf_problem_rows_new (self->editor, &listener, self);
  check_again (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  wf_problem_rows_free (self->rows);
  g_object_unref (self->editor);
}

static void
assert_row (const Fixture *self, guint index, const char *title, const char *first_button)
{
  WfListRow row = { 0 };

  wf_problem_rows_ops.describe (self->rows, index, &row);
  g_assert_cmpstr (row.title, ==, title);
  g_assert_cmpstr (row.buttons[0], ==, first_button);
  g_free (row.title);
}

static void
test_fold (Fixture *self, gconstpointer data)
{
  g_assert_cmpuint (self->n_rows, ==, 1);
  assert_row (self, 0, "Crossings with no junction (4)", "Mend 3");
  wf_problem_rows_ops.activate (self->rows, 0);
  check_again (self);
  g_assert_cmpuint (self->n_rows, ==, 5);
  assert_row (self, 1, "Two paths cross with no junction", "Join Here");
}

static void
test_mend_all (Fixture *self, gconstpointer data)
{
  wf_problem_rows_ops.press (self->rows, 0, 0);
  while (!wf_document_is_modified (wf_editor_get_document (self->editor)))
    g_main_context_iteration (NULL, TRUE);
  wf_test_assert_valid (wf_editor_get_venue (self->editor));
  g_assert_cmpuint (wf_venue_count (wf_editor_get_venue (self->editor), WF_ITEM_LINK), ==, 11);
  check_again (self);
  g_assert_cmpuint (self->n_rows, ==, 1);
  assert_row (self, 0, "Two paths cross with no junction", NULL);
  wf_editor_undo (self->editor);
  g_assert_false (wf_document_is_modified (wf_editor_get_document (self->editor)));
}

static void
test_all_as_intended (Fixture *self, gconstpointer data)
{
  wf_problem_rows_ops.press (self->rows, 0, 1);
  check_again (self);

  /* As bridges, the four are joined to nothing. */
  assert_row (self, 0, "Islands (4)", "Delete All");
  assert_row (self, 1, "As intended (4)", NULL);
  wf_problem_rows_ops.activate (self->rows, 1);
  wf_problem_rows_ops.press (self->rows, 3, 1);
  check_again (self);
  assert_row (self, 1, "Two paths cross with no junction", "Join Here");
  assert_row (self, 2, "As intended (3)", NULL);
}

static const Sketch islands = { "0,0 50,0 99,0 9,2 9,20 9,40", "1-2 2-3",
                                "'floors': [{'id': '0', 'scale': 1}]" };

static void
test_mending_deletes_nothing (Fixture *self, gconstpointer data)
{
  assert_row (self, 0, "Islands (3)", "Mend 1");
  wf_problem_rows_ops.press (self->rows, 0, 0);
  while (!wf_document_is_modified (wf_editor_get_document (self->editor)))
    g_main_context_iteration (NULL, TRUE);
  check_again (self);
  g_assert_cmpuint (self->n_rows, ==, 2);
  assert_row (self, 0, "A node is not linked to anything", "Delete");
}

static const Sketch floors = {
  "0,0 20,0 9,0,'floor':'1'",
  "1-2 1-3{'kind':'lift'}",
  "'floors': [{'id': '0', 'scale': 1}, {'id': '1', 'level': 1, 'scale': 1}, {'id': '2', 'level': 2}]",
};

static void
test_tools (Fixture *self, gconstpointer data)
{
  static const struct {
    const char *tool, *floor;
  } rows[] = { { "calibrate", "2" }, { "connect", "2" }, { "align", "1" } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    wf_problem_rows_ops.press (self->rows, i, 0);
    g_assert_cmpstr (wf_editor_get_tool (self->editor)->ops->id, ==, rows[i].tool);
    g_assert_cmpstr (wf_editor_get_floor (self->editor)->text_id, ==, rows[i].floor);
  }
}

static const Sketch namesakes = {
  "0,0 20,0 0,0,'floor':'1'",
  "1-2 1-3{'kind':'ramp'}",
  "'floors': [{'id': '0', 'scale': 1}, {'id': '1', 'level': 1, 'scale': 1}], 'places': ["
  "{'id': 'a', 'name': 'Deli', 'x': 0, 'y': 0, 'access': [1]},"
  "{'id': 'b', 'name': 'Deli', 'x': 9, 'y': 0, 'access': [2]},"
  "{'id': 'c', 'name': 'Deli', 'floor': '1', 'x': 0, 'y': 0, 'access': [3]}]",
};

static void
test_namesakes_take_turns (Fixture *self, gconstpointer data)
{
  static const char *const turns[] = { "a", "b", "c", "a" };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++) {
    const WfPlace *place = wf_venue_find (wf_editor_get_venue (self->editor), WF_ITEM_PLACE, turns[i]);

    wf_problem_rows_ops.activate (self->rows, 0);
    check_again (self);
    g_assert_cmpuint (wf_item_set_count (wf_editor_get_selected (self->editor), WF_ITEM_PLACE), ==, 1);
    g_assert_true (wf_item_set_has (wf_editor_get_selected (self->editor), WF_ITEM_PLACE, place->id));

    /* The upper floor has nothing to get one's bearings by. */
    g_assert_cmpint (wf_view_get_shows_floor_below (wf_editor_get_view (self->editor)), ==,
                     g_str_equal (turns[i], "c"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/problem-rows/fold", Fixture, &crossings, set_up, test_fold, tear_down);
  g_test_add ("/problem-rows/mend-all", Fixture, &crossings, set_up, test_mend_all, tear_down);
  g_test_add ("/problem-rows/all-as-intended", Fixture, &crossings, set_up, test_all_as_intended, tear_down);
  g_test_add ("/problem-rows/mending-deletes-nothing", Fixture, &islands, set_up,
              test_mending_deletes_nothing, tear_down);
  g_test_add ("/problem-rows/tools", Fixture, &floors, set_up, test_tools, tear_down);
  g_test_add ("/problem-rows/namesakes-take-turns", Fixture, &namesakes, set_up, test_namesakes_take_turns,
              tear_down);
  return g_test_run ();
}
