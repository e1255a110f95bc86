#include "app/wf-problem-rows.h"
#include "check/wf-check.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"

typedef struct {
  WfEditor *editor;
  WfProblemRows *rows;
} Fixture;

static void
check_again (Fixture *self)
{
  g_autoptr (WfVenue) venue = wf_document_dup_snapshot (self->editor->document);
  g_autoptr (GPtrArray) problems = wf_check (venue, WF_UNITS_METRIC, NULL, NULL);

  wf_problem_rows_show (self->rows, venue, problems);
}

/* Four paths cross one link, so each fix changes the link that the next one names. */
static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("0,0 100,0 20,10 20,-10 40,10 40,-10 60,10 60,-10 80,10 80,-10",
                      "1-2 3-4 5-6 7-8 9-10{'kind':'stairs'}", "'floors': [{'id': '0', 'scale': 1}]");

  self->editor = wf_editor_new (venue, NULL);
  self->rows = wf_problem_rows_new (self->editor, NULL);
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
  g_assert_cmpuint (wf_problem_rows_count (self->rows), ==, 1);
  assert_row (self, 0, "Crossings with no junction (4)", "Mend 3");
  wf_problem_rows_ops.activate (self->rows, 0);
  check_again (self);
  g_assert_cmpuint (wf_problem_rows_count (self->rows), ==, 5);
  assert_row (self, 1, "Two paths cross with no junction", "Join Here");
}

static void
test_mend_all (Fixture *self, gconstpointer data)
{
  wf_problem_rows_ops.press (self->rows, 0, 0);
  while (!wf_document_is_modified (self->editor->document))
    g_main_context_iteration (NULL, TRUE);
  wf_test_assert_valid (self->editor->venue);
  g_assert_cmpuint (wf_venue_count (self->editor->venue, WF_ITEM_LINK), ==, 11);
  check_again (self);
  g_assert_cmpuint (wf_problem_rows_count (self->rows), ==, 1);
  assert_row (self, 0, "Two paths cross with no junction", NULL);
  wf_editor_undo (self->editor);
  g_assert_false (wf_document_is_modified (self->editor->document));
}

static void
test_all_as_intended (Fixture *self, gconstpointer data)
{
  wf_problem_rows_ops.press (self->rows, 0, 1);
  check_again (self);

  /* As bridges, the four are joined to nothing. */
  assert_row (self, 0, "Islands (4)", NULL);
  assert_row (self, 1, "As intended (4)", NULL);
  wf_problem_rows_ops.activate (self->rows, 1);
  wf_problem_rows_ops.press (self->rows, 3, 1);
  check_again (self);
  assert_row (self, 1, "Two paths cross with no junction", "Join Here");
  assert_row (self, 2, "As intended (3)", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/problem-rows/fold", Fixture, NULL, set_up, test_fold, tear_down);
  g_test_add ("/problem-rows/mend-all", Fixture, NULL, set_up, test_mend_all, tear_down);
  g_test_add ("/problem-rows/all-as-intended", Fixture, NULL, set_up, test_all_as_intended, tear_down);
  return g_test_run ();
}
