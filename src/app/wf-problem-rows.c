#include "app/wf-problem-rows.h"

#include <glib/gi18n.h>

#include "app/wf-mending.h"
#include "app/wf-view.h"
#include "base/wf-array.h"
#include "check/wf-problem.h"
#include "venue/wf-query.h"

#define MIN_GROUP 3
#define INTENDED_GROUP "intended"

/* One problem, or a heading for several. */
typedef struct {
  guint first, n;
  gboolean is_heading;
} Row;

struct WfProblemRows {
  WfEditor *editor;
  WfList *list;
  WfMending *mending;
  WfVenue *venue;
  GPtrArray *problems;
  GArray *rows;
  GHashTable *toggled; /* The groups that the user has opened or closed. */
  const WfProblem *current;
};

static const WfProblem *
get_problem (const WfProblemRows *self, guint index)
{
  return self->problems->pdata[index];
}

static const char *
get_group (const WfProblem *problem)
{
  return problem->intended ? INTENDED_GROUP : problem->code;
}

/* Errors start open, and warnings closed. */
static gboolean
is_open (const WfProblemRows *self, const WfProblem *problem)
{
  return (problem->severity == WF_SEVERITY_ERROR) !=
         g_hash_table_contains (self->toggled, get_group (problem));
}

static void
lay_out (WfProblemRows *self)
{
  g_array_set_size (self->rows, 0);
  for (guint first = 0, end = 0; first < self->problems->len; first = end) {
    const WfProblem *problem = get_problem (self, first);

    while (end < self->problems->len &&
           g_str_equal (get_group (get_problem (self, end)), get_group (problem)))
      end++;

    const gboolean has_heading = end - first >= MIN_GROUP || problem->intended;

    if (has_heading)
      g_array_append_vals (self->rows, &(Row){ first, end - first, TRUE }, 1);
    for (guint i = first; i < end && (!has_heading || is_open (self, problem)); i++)
      g_array_append_vals (self->rows, &(Row){ i, 1 }, 1);
  }
  if (self->list != NULL)
    wf_list_refresh (self->list, self->rows->len);
}

static guint
count_fixable (const WfProblemRows *self, const Row *row)
{
  guint n = 0;

  for (guint i = row->first; i < row->first + row->n; i++)
    n += get_problem (self, i)->fix != WF_FIX_NONE && !get_problem (self, i)->intended;
  return n;
}

static void
describe_heading (const WfProblemRows *self, const Row *row, WfListRow *shown)
{
  const WfProblem *problem = get_problem (self, row->first);
  const guint n_fixable = count_fixable (self, row);
  g_autofree char *some = g_strdup_printf (_ ("Mend %u"), n_fixable);

  shown->icon_name = is_open (self, problem) ? "pan-down-symbolic" : "pan-end-symbolic";
  shown->is_heading = TRUE;
  shown->title = g_strdup_printf (
      _ ("%s (%u)"), problem->intended ? _ ("As intended") : wf_code_find_title (problem->code), row->n);
  if (n_fixable > 0)
    shown->buttons[0] = n_fixable == row->n ? _ ("Mend All") : g_intern_string (some);
  if (problem->severity == WF_SEVERITY_WARNING && !problem->intended)
    shown->buttons[1] = _ ("All as Intended");
}

static void
describe (gpointer owner, guint index, WfListRow *shown)
{
  const WfProblemRows *self = owner;
  const Row *row = &g_array_index (self->rows, Row, index);
  const WfProblem *problem = get_problem (self, row->first);
  const gboolean is_error = problem->severity == WF_SEVERITY_ERROR;

  shown->icon_class = problem->intended ? "dim-label" : is_error ? "error" : "warning";
  if (row->is_heading) {
    describe_heading (self, row, shown);
    return;
  }
  shown->icon_name = problem->intended ? "object-select-symbolic"
                     : is_error        ? "dialog-error-symbolic"
                                       : "dialog-warning-symbolic";
  shown->title = g_strdup (problem->message);
  shown->current = problem == self->current;
  if (count_fixable (self, row) > 0)
    shown->buttons[0] = wf_fix_get_label (problem->fix);
  if (!is_error)
    shown->buttons[1] = problem->intended ? _ ("Warn Again") : _ ("As Intended");
}

static void
select_on_floor (const WfEditor *editor, WfItemSet *items, WfItemType type, const GArray *ids)
{
  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const void *item = wf_venue_get (editor->venue, type, *id);

    if (item != NULL && wf_item_get_floor (editor->venue, type, item) == editor->floor)
      wf_item_set_add (items, type, *id);
  }
}

static void
show_problem (WfEditor *editor, const WfProblem *problem)
{
  WfItemSet *items = wf_item_set_new ();

  if (wf_venue_get_floor (editor->venue, problem->floor) != NULL && wf_box_is_empty (problem->box)) {
    wf_editor_set_floor (editor, problem->floor);
    wf_view_fit (editor);
  } else if (wf_venue_get_floor (editor->venue, problem->floor) != NULL) {
    wf_view_focus (editor, problem->floor, problem->box);
  }
  select_on_floor (editor, items, WF_ITEM_NODE, problem->nodes);
  select_on_floor (editor, items, WF_ITEM_LINK, problem->links);
  select_on_floor (editor, items, WF_ITEM_PLACE, problem->places);
  if (problem->links->len == 0)
    select_on_floor (editor, items, WF_ITEM_AREA, problem->areas);
  wf_editor_set_selection (editor, items);
  editor->beacon = problem->box;
}

static void
activate (gpointer owner, guint index)
{
  WfProblemRows *self = owner;
  const Row row = g_array_index (self->rows, Row, index);
  const WfProblem *problem = get_problem (self, row.first);

  if (!row.is_heading) {
    self->current = problem;
    show_problem (self->editor, problem);
  } else if (!g_hash_table_remove (self->toggled, get_group (problem))) {
    g_hash_table_add (self->toggled, (gpointer) get_group (problem));
  }
  lay_out (self);
  if (!row.is_heading && self->list != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "workspace.focus-canvas", NULL);
}

static void
toggle_intended (const WfProblemRows *self, const Row *row)
{
  const gboolean intends = !get_problem (self, row->first)->intended;

  wf_problems_set_intended (
      self->problems, row->first, row->n,
      wf_editor_begin (self->editor, intends ? _ ("Mark as Intended") : _ ("Warn Again")), intends);
  wf_document_commit (self->editor->document);
  if (intends)
    wf_editor_report (self->editor,
                      ngettext ("%u warning marked as intended", "%u warnings marked as intended", row->n),
                      row->n);
}

static void
press (gpointer owner, guint index, guint button)
{
  const WfProblemRows *self = owner;
  const Row row = g_array_index (self->rows, Row, index);
  const WfProblem *problem = get_problem (self, row.first);

  /* The row is about to be replaced, and may name items that have gone. */
  if (!wf_venue_is_same (self->venue, self->editor->venue))
    return;
  if (button != 0)
    toggle_intended (self, &row);
  else if (row.is_heading)
    wf_mending_fix_all (self->mending, problem->code, count_fixable (self, &row));
  else
    wf_mending_fix (self->mending, problem);
}

const WfListOps wf_problem_rows_ops = { describe, activate, press, .wraps = TRUE };

WfProblemRows *
wf_problem_rows_new (WfEditor *editor, WfList *list)
{
  const WfProblemRows self = { editor, list, wf_mending_new (editor), .rows = WF_ARRAY_NEW (Row),
                               .toggled = g_hash_table_new (g_str_hash, g_str_equal) };

  return g_memdup2 (&self, sizeof self);
}

static void
forget_check (WfProblemRows *self)
{
  g_clear_pointer (&self->problems, g_ptr_array_unref);
  g_clear_pointer (&self->venue, wf_venue_unref);
  self->current = NULL;
}

void
wf_problem_rows_free (WfProblemRows *self)
{
  forget_check (self);
  g_hash_table_unref (self->toggled);
  g_array_unref (self->rows);
  wf_mending_free (self->mending);
  g_free (self);
}

void
wf_problem_rows_show (WfProblemRows *self, const WfVenue *venue, GPtrArray *problems)
{
  forget_check (self);
  self->venue = wf_venue_ref (venue);
  self->problems = g_ptr_array_ref (problems);
  lay_out (self);
}

guint
wf_problem_rows_count (const WfProblemRows *self)
{
  return self->rows->len;
}
