#include "app/wf-problems-panel.h"

#include <glib/gi18n.h>

#include "app/wf-list.h"
#include "app/wf-view.h"
#include "base/wf-array.h"
#include "check/wf-check.h"
#include "venue/wf-query.h"

/* A venue with more links takes a noticeable time to check, so that waits for a pause in the editing. */
#define MAX_LINKS_AT_ONCE 10000
#define PAUSE_MS 300

typedef struct {
  WfVenue *venue;
  WfUnits units;
  GPtrArray *problems;
} Check;

struct _WfProblemsPanel {
  AdwBin parent_instance;

  GtkStack *stack;
  WfList *list;
  WfBusy *busy;

  WfEditor *editor;
  WfJob *job;
  guint timer;
  Check latest;
  guint current;
};

G_DEFINE_FINAL_TYPE (WfProblemsPanel, wf_problems_panel, ADW_TYPE_BIN)

static void
check_clear (Check *check)
{
  g_clear_pointer (&check->problems, g_ptr_array_unref);
  g_clear_pointer (&check->venue, wf_venue_unref);
}

static void
check_free (gpointer check)
{
  check_clear (check);
  g_free (check);
}

static gboolean
check_run (gpointer work, WfProgress *progress, GError **error)
{
  Check *check = work;

  check->problems = wf_check (check->venue, check->units, progress, error);
  return check->problems != NULL;
}

/* @title is for the panel's tab. */
static void
show_page (WfProblemsPanel *self, const char *page_name, const char *title)
{
  GtkWidget *panels = gtk_widget_get_parent (GTK_WIDGET (self));
  GtkStackPage *tab = panels != NULL ? gtk_stack_get_page (GTK_STACK (panels), GTK_WIDGET (self)) : NULL;

  gtk_stack_set_visible_child_name (self->stack, page_name);
  if (tab != NULL && g_strcmp0 (gtk_stack_page_get_title (tab), title) != 0)
    gtk_stack_page_set_title (tab, title);
}

static void
show_latest (WfProblemsPanel *self)
{
  guint n = 0;

  for (guint i = 0; i < self->latest.problems->len; i++)
    n += ((const WfProblem *) self->latest.problems->pdata[i])->intended ? 0 : 1;

  g_autofree char *title = n > 0 ? g_strdup_printf (_ ("Problems %u"), n) : g_strdup (_ ("Problems"));

  wf_list_refresh (self->list, self->latest.problems->len);
  show_page (self, self->latest.problems->len > 0 ? "list" : "empty", title);
}

static void
check_done (gpointer owner, gpointer work, const GError *error)
{
  WfProblemsPanel *self = owner;
  Check *check = work;

  if (error != NULL) {
    show_page (self, "unchecked", _ ("Problems"));
    return;
  }
  check_clear (&self->latest);
  self->latest = (Check){ wf_venue_ref (check->venue), check->units, g_ptr_array_ref (check->problems) };
  self->current = G_MAXUINT;
  show_latest (self);
}

static const WfJobOps check_ops = { check_run, check_done, check_free };

static void
describe (gpointer owner, guint index, WfListRow *row)
{
  const WfProblemsPanel *self = owner;
  const WfProblem *problem = self->latest.problems->pdata[index];
  const gboolean is_error = problem->severity == WF_SEVERITY_ERROR;

  row->icon_name = problem->intended ? "object-select-symbolic"
                   : is_error        ? "dialog-error-symbolic"
                                     : "dialog-warning-symbolic";
  row->icon_class = problem->intended ? "dim-label" : is_error ? "error" : "warning";
  row->title = g_strdup (problem->message);
  row->current = index == self->current;
  if (problem->fix != WF_FIX_NONE && !problem->intended)
    row->buttons[0] = wf_fix_get_label (problem->fix);
  if (!is_error)
    row->buttons[1] = problem->intended ? _ ("Warn Again") : _ ("As Intended");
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
show_problem (gpointer owner, guint index)
{
  WfProblemsPanel *self = owner;
  WfEditor *editor = self->editor;
  const WfProblem *problem = self->latest.problems->pdata[index];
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
  self->current = index;
  wf_list_refresh (self->list, self->latest.problems->len);
  gtk_widget_activate_action (GTK_WIDGET (self), "workspace.focus-canvas", NULL);
}

static void
press (gpointer owner, guint index, guint button)
{
  WfProblemsPanel *self = owner;
  WfEditor *editor = self->editor;
  const WfProblem *problem = self->latest.problems->pdata[index];

  /* The row is about to be replaced, and may name items that have gone. */
  if (!wf_venue_is_same (self->latest.venue, editor->venue))
    return;
  if (button == 0) {
    if (!wf_box_is_empty (problem->box))
      wf_view_reveal (editor, problem->floor, problem->box);
    wf_problem_fix (problem, wf_editor_begin (editor, wf_fix_get_label (problem->fix)));
  } else {
    wf_problem_set_intended (
        problem, self->latest.problems,
        wf_editor_begin (editor, problem->intended ? _ ("Warn Again") : _ ("Mark as Intended")),
        !problem->intended);
  }
  wf_document_commit (editor->document);
  if (button == 0)
    wf_editor_report (editor, _ ("Problem mended"));
  else if (!problem->intended)
    wf_editor_report (editor, _ ("Marked as intended, and moved to the end of the list"));
}

static const WfListOps list_ops = { describe, show_problem, press, .wraps = TRUE };

static gboolean
is_slow_to_check (const WfProblemsPanel *self)
{
  return wf_venue_count (self->editor->venue, WF_ITEM_LINK) > MAX_LINKS_AT_ONCE;
}

static void
start_check (WfProblemsPanel *self)
{
  const Check check = { wf_document_dup_snapshot (self->editor->document), self->editor->units };

  wf_job_submit (self->job, g_memdup2 (&check, sizeof check));
  if (is_slow_to_check (self)) {
    wf_busy_watch (self->busy, self->job, _ ("Checking…"), WF_BUSY_CANCELLABLE);
    show_page (self, "checking", _ ("Problems…"));
  }
}

static void
paused_cb (gpointer data)
{
  WfProblemsPanel *self = data;

  self->timer = 0;
  if (!wf_document_is_editing (self->editor->document))
    start_check (self);
}

static void
editor_changed_cb (WfProblemsPanel *self, WfChanged what)
{
  if (!(what & (WF_CHANGED_VENUE | WF_CHANGED_UNITS)))
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_slow_to_check (self)) {
    wf_job_cancel (self->job);
    show_page (self, "checking", _ ("Problems…"));
    self->timer = g_timeout_add_once (PAUSE_MS, paused_cb, self);
  } else if (!wf_document_is_editing (self->editor->document)) {
    start_check (self);
  }
}

static void
wf_problems_panel_dispose (GObject *object)
{
  WfProblemsPanel *self = WF_PROBLEMS_PANEL (object);

  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->job, wf_job_close);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (wf_problems_panel_parent_class)->dispose (object);
  check_clear (&self->latest);
}

static void
wf_problems_panel_class_init (WfProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wf_problems_panel_dispose;

  g_type_ensure (WF_TYPE_BUSY);
  g_type_ensure (WF_TYPE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/problems-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WfProblemsPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, WfProblemsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, WfProblemsPanel, busy);
  gtk_widget_class_bind_template_callback (widget_class, start_check);
}

static void
wf_problems_panel_init (WfProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wf_list_set_source (self->list, _ ("Problems"), &list_ops, self);
  self->job = wf_job_new (&check_ops, self);
}

GtkWidget *
wf_problems_panel_new (WfEditor *editor)
{
  WfProblemsPanel *self = g_object_new (WF_TYPE_PROBLEMS_PANEL, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (editor_changed_cb), self);
  start_check (self);
  return GTK_WIDGET (self);
}
