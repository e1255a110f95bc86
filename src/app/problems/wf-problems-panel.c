#include "app/problems/wf-problems-panel.h"

#include <glib/gi18n.h>

#include "app/problems/wf-problem-rows.h"
#include "app/widgets/wf-busy.h"
#include "check/wf-check.h"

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
  GtkWidget *all_clear;
  WfList *list;
  GtkLabel *hint;
  WfBusy *busy;

  WfEditor *editor;
  WfJob *job;
  guint timer;
  gboolean is_postponed; /* Until the drag ends. */
  WfProblemRows *rows;
};

G_DEFINE_FINAL_TYPE (WfProblemsPanel, wf_problems_panel, ADW_TYPE_BIN)

static void
check_free (gpointer data)
{
  Check *check = data;

  g_clear_pointer (&check->problems, g_ptr_array_unref);
  wf_venue_unref (check->venue);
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
show_state (WfProblemsPanel *self, const char *state_name, const char *title)
{
  GtkWidget *panels = gtk_widget_get_parent (GTK_WIDGET (self));
  GtkStackPage *tab = panels != NULL ? gtk_stack_get_page (GTK_STACK (panels), GTK_WIDGET (self)) : NULL;

  gtk_stack_set_visible_child_name (self->stack, state_name);
  if (tab != NULL && g_strcmp0 (gtk_stack_page_get_title (tab), title) != 0)
    gtk_stack_page_set_title (tab, title);
}

static void
show_check (WfProblemsPanel *self, const Check *check)
{
  const WfProblemCount count = wf_problems_count (check->problems);
  const guint n = count.n_errors + count.n_warnings;
  g_autofree char *title = n > 0 ? g_strdup_printf (_ ("Problems %u"), n) : g_strdup (_ ("Problems"));

  wf_problem_rows_show (self->rows, check->venue, check->problems);
  gtk_widget_set_visible (self->all_clear, n == 0);

  /* The hint keeps its room, or the rows would move under the pointer whenever one is clicked. */
  gtk_widget_set_visible (GTK_WIDGET (self->hint), n > 0);
  gtk_widget_set_vexpand (self->all_clear, check->problems->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->list), check->problems->len > 0);
  show_state (self, "checked", title);
}

static void
check_done (gpointer owner, gpointer work, const GError *error)
{
  WfProblemsPanel *self = owner;

  if (error != NULL)
    show_state (self, "unchecked", _ ("Problems"));
  else
    show_check (self, work);
}

static const WfJobOps check_ops = { check_run, check_done, check_free };

static gboolean
is_slow_to_check (const WfProblemsPanel *self)
{
  return wf_venue_count (wf_editor_get_venue (self->editor), WF_ITEM_LINK) > MAX_LINKS_AT_ONCE;
}

static void
start_check (WfProblemsPanel *self)
{
  const Check check = { wf_document_dup_snapshot (wf_editor_get_document (self->editor)),
                        wf_editor_get_units (self->editor) };

  wf_job_submit (self->job, g_memdup2 (&check, sizeof check));
  if (is_slow_to_check (self)) {
    wf_busy_watch (self->busy, self->job, _ ("Checking…"), WF_BUSY_CANCELLABLE);
    show_state (self, "checking", _ ("Problems…"));
  }
}

static void
start_check_unless_dragging (WfProblemsPanel *self)
{
  self->is_postponed = wf_document_is_editing (wf_editor_get_document (self->editor));
  if (!self->is_postponed)
    start_check (self);
}

static void
paused_cb (gpointer data)
{
  WfProblemsPanel *self = data;

  self->timer = 0;
  start_check_unless_dragging (self);
}

static void
editor_changed_cb (WfProblemsPanel *self, WfChanged what)
{
  if (!(what & (WF_CHANGED_VENUE | WF_CHANGED_UNITS | WF_CHANGED_WALLS)) && !self->is_postponed)
    return;
  self->is_postponed = FALSE;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_slow_to_check (self)) {
    wf_job_cancel (self->job);
    show_state (self, "checking", _ ("Problems…"));
    self->timer = g_timeout_add_once (PAUSE_MS, paused_cb, self);
  } else {
    start_check_unless_dragging (self);
  }
}

static void
rows_changed_cb (gpointer owner, guint n_rows, const char *hint)
{
  const WfProblemsPanel *self = owner;

  wf_list_refresh (self->list, n_rows);
  gtk_label_set_text (self->hint, hint);
}

static void
problem_shown_cb (gpointer owner)
{
  gtk_widget_activate_action (owner, "workspace.focus-canvas", NULL);
}

static const WfProblemRowsListener rows_listener = { rows_changed_cb, problem_shown_cb };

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
  g_clear_pointer (&self->rows, wf_problem_rows_free);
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
  gtk_widget_class_bind_template_child (widget_class, WfProblemsPanel, all_clear);
  gtk_widget_class_bind_template_child (widget_class, WfProblemsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, WfProblemsPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, WfProblemsPanel, busy);
  gtk_widget_class_bind_template_callback (widget_class, start_check);
}

static void
wf_problems_panel_init (WfProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->job = wf_job_new (&check_ops, self);
}

GtkWidget *
wf_problems_panel_new (WfEditor *editor)
{
  WfProblemsPanel *self = g_object_new (WF_TYPE_PROBLEMS_PANEL, NULL);

  self->editor = g_object_ref (editor);
  self->rows = wf_problem_rows_new (editor, &rows_listener, self);
  wf_list_set_source (self->list, _ ("Problems"), &wf_problem_rows_ops, self->rows);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (editor_changed_cb), self);
  start_check (self);
  return GTK_WIDGET (self);
}
