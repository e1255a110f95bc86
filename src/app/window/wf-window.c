#include <glib/gi18n.h>

#include "app/editor/wf-tool.h"
#include "app/state/wf-route-session.h"
#include "app/system/wf-install.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "app/window/wf-actions.h"
#include "app/window/wf-shortcuts.h"
#include "app/window/wf-welcome.h"
#include "app/window/wf-window-private.h"
#include "base/wf-path.h"

G_DEFINE_FINAL_TYPE (WfWindow, wf_window, ADW_TYPE_APPLICATION_WINDOW)

static void enable_venue_commands (WfWindow *self, gboolean enabled);

static void
show_toast (WfWindow *self, const char *text, gboolean undoable)
{
  wf_toaster_show (self->toaster, text, undoable);
}

/* Through the editor's queue, or the change that the toast is about would withdraw it. */
void
wf_window_toast (WfWindow *self, const char *text, gboolean undoable)
{
  if (self->editor == NULL)
    show_toast (self, text, undoable);
  else if (undoable)
    wf_editor_report (self->editor, "%s", text);
  else
    wf_editor_say (self->editor, "%s", text);
}

void
wf_window_offer_file (WfWindow *self, const char *text, const char *path, const GPtrArray *notes)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  wf_toaster_offer (self->toaster, text, uri);
  if (notes->len > 0)
    wf_dialog_tell_notes (GTK_WINDOW (self), text, notes);
}

const char *
wf_window_get_nearby_file (WfWindow *self)
{
  return self->editor != NULL ? wf_editor_get_nearby_file (self->editor) : NULL;
}

static void
show_history (WfWindow *self)
{
  WfDocument *document = self->editor->document;
  g_autofree char *name = wf_editor_dup_title (self->editor);
  g_autofree char *title = g_strconcat (wf_document_is_modified (document) ? "• " : "", name, NULL);
  g_autofree char *folder = self->editor->path != NULL ? wf_path_describe_folder (self->editor->path) : NULL;

  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (self->window_title, folder != NULL ? folder : _ ("Not saved yet"));
  wf_toaster_withdraw (self->toaster);
}

/* On demand, since setting a tooltip waits for the display server. */
static gboolean
history_tooltip_cb (GtkWidget *button, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip,
                    WfWindow *self)
{
  if (self->editor == NULL)
    return FALSE;

  WfDocument *document = self->editor->document;
  const gboolean undoes = button == self->undo_button;
  const char *step = undoes ? wf_document_get_undo_label (document) : wf_document_get_redo_label (document);
  g_autofree char *text = g_strdup_printf (undoes ? _ ("Undo %s") : _ ("Redo %s"), step != NULL ? step : "");

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
editor_changed_cb (WfWindow *self, WfChanged what)
{
  if (what & (WF_CHANGED_HISTORY | WF_CHANGED_FILE))
    show_history (self);
  if ((what & WF_CHANGED_TOOL) && self->editor->tool->ops->icon_name == NULL)
    wf_toaster_withdraw (self->toaster);
}

static void
units_changed_cb (WfWindow *self)
{
  g_autofree char *units = g_settings_get_string (wf_install_get_settings (), "units");

  if (self->editor == NULL)
    return;
  self->editor->units = g_str_equal (units, "imperial") ? WF_UNITS_IMPERIAL : WF_UNITS_METRIC;
  wf_route_session_update (self->editor->route_session);
  wf_editor_notify (self->editor, WF_CHANGED_UNITS);
}

static void
discard_draft (WfWindow *self)
{
  if (self->autosave != NULL)
    wf_autosave_discard (self->autosave);
}

static void
let_editor_go (WfWindow *self)
{
  if (self->editor == NULL)
    return;
  g_clear_pointer (&self->autosave, wf_autosave_free);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  self->editor->window = NULL;
  self->editor->busy = NULL;
  self->editor->picture_loader = NULL;
  g_clear_object (&self->editor);
}

void
wf_window_set_editor (WfWindow *self, WfEditor *editor, WfDraft *draft)
{
  g_autoptr (GSimpleActionGroup) actions = wf_actions_new (editor);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  wf_job_cancel (self->importing);
  discard_draft (self);
  let_editor_go (self);
  self->editor = g_object_ref (editor);
  self->autosave = wf_autosave_new (editor, draft);
  editor->window = GTK_WINDOW (self);
  editor->busy = self->busy;
  editor->picture_loader = self->picture_loader;
  units_changed_cb (self);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (editor_changed_cb), self);
  g_signal_connect_swapped (editor, "message", G_CALLBACK (show_toast), self);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (actions));
  enable_venue_commands (self, TRUE);

  if (self->workspace != NULL)
    wf_window_remember_layout (self);
  self->workspace = wf_workspace_new (editor);
  wf_window_recall_panel (self);
  adw_bin_set_child (self->content, GTK_WIDGET (self->workspace));
  g_object_bind_property (self->sidebar_button, "active", wf_workspace_get_sidebar (self->workspace),
                          "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->inspector_button, "active", wf_workspace_get_inspector (self->workspace),
                          "visible", G_BINDING_SYNC_CREATE);
  gtk_widget_show (self->start_controls);
  gtk_widget_show (self->end_controls);
  gtk_widget_show (GTK_WIDGET (self->inspector_button));
  show_history (self);
  wf_workspace_focus_canvas (self->workspace);
}

static void
focus_panel (WfWindow *self, const char *name)
{
  gtk_toggle_button_set_active (self->sidebar_button, TRUE);
  wf_workspace_focus_panel (self->workspace, name);
}

static void
find (WfWindow *self)
{
  focus_panel (self, "places");
}

static void
type_route (WfWindow *self)
{
  focus_panel (self, "route");
}

static void
show_problems (WfWindow *self)
{
  focus_panel (self, "problems");
}

static void
toggle_sidebar (WfWindow *self)
{
  gtk_toggle_button_set_active (self->sidebar_button, !gtk_toggle_button_get_active (self->sidebar_button));
}

static void
toggle_inspector (WfWindow *self)
{
  gtk_toggle_button_set_active (self->inspector_button,
                                !gtk_toggle_button_get_active (self->inspector_button));
}

static const struct {
  const char *name;
  void (*run) (WfWindow *self);
  gboolean needs_no_venue;
} commands[] = {
  { "win.new", wf_window_choose_picture, TRUE },
  { "win.open", wf_window_choose_file, TRUE },
  { "win.save", wf_window_save },
  { "win.save-as", wf_window_save_as },
  { "win.export", wf_window_export },
  { "win.import", wf_window_choose_import },
  { "win.print", wf_window_print },
  { "win.publish", wf_window_publish },
  { "win.print-signs", wf_window_print_signs },
  { "win.find", find },
  { "win.type-route", type_route },
  { "win.show-problems", show_problems },
  { "win.reload", wf_window_reload },
  { "win.show-sidebar", toggle_sidebar },
  { "win.show-inspector", toggle_inspector },
};

static void
enable_venue_commands (WfWindow *self, gboolean enabled)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), commands[i].name,
                                   enabled || commands[i].needs_no_venue);
}

static void
command_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (name, commands[i].name))
      commands[i].run (WF_WINDOW (widget));
  }
}

static void
open_path_cb (GtkWidget *widget, const char *name, GVariant *path)
{
  wf_window_open (WF_WINDOW (widget), g_variant_get_bytestring (path));
}

static void
show_uri_cb (GtkWidget *widget, const char *name, GVariant *uri)
{
  gtk_show_uri (GTK_WINDOW (widget), g_variant_get_string (uri, NULL), GDK_CURRENT_TIME);
}

static gboolean
drop_cb (WfWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);
  const char *path = files != NULL ? g_file_peek_path (files->data) : NULL;

  if (path != NULL)
    wf_window_open (self, path);
  return path != NULL;
}

static void
destroy_cb (gpointer window)
{
  wf_window_remember_layout (window);
  discard_draft (window);
  gtk_window_destroy (window);
  g_object_unref (window);
}

/* Not from within a dialog's response, since GTK 4.8 cannot dispose of a dialog whose parent has gone. */
static void
destroy_soon (WfWindow *self, gpointer data)
{
  g_idle_add_once (destroy_cb, g_object_ref (self));
}

static gboolean
wf_window_close_request (GtkWindow *window)
{
  WfWindow *self = WF_WINDOW (window);

  /* This applies the field, even while a save is under way. */
  if (self->editor != NULL && self->editor->is_typing)
    wf_workspace_focus_canvas (self->workspace);
  wf_window_guard_unsaved (self, (WfContinuation){ destroy_soon });
  return GDK_EVENT_STOP;
}

static void
wf_window_dispose (GObject *object)
{
  WfWindow *self = WF_WINDOW (object);

  g_clear_pointer (&self->picture_loader, wf_picture_loader_free);
  g_clear_pointer (&self->opening, wf_job_close);
  g_clear_pointer (&self->saving, wf_job_close);
  g_clear_pointer (&self->exporting, wf_job_close);
  g_clear_pointer (&self->recovering, wf_job_close);
  g_clear_pointer (&self->importing, wf_job_close);
  g_clear_pointer (&self->printing, wf_job_close);
  g_clear_pointer (&self->publishing, wf_job_close);
  g_clear_pointer (&self->signing, wf_job_close);
  g_clear_pointer (&self->abandoned, g_ptr_array_unref);
  g_clear_pointer (&self->next_save, g_free);
  g_clear_pointer (&self->toaster, wf_toaster_free);
  wf_window_forget_then (self);
  let_editor_go (self);
  G_OBJECT_CLASS (wf_window_parent_class)->dispose (object);
}

static void
wf_window_class_init (WfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wf_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = wf_window_close_request;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, NULL, command_cb);
  gtk_widget_class_install_action (widget_class, "win.open-path", "ay", open_path_cb);
  gtk_widget_class_install_action (widget_class, "win.show-uri", "s", show_uri_cb);

  g_type_ensure (WF_TYPE_BUSY);
  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, WfWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, content);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, busy);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, start_controls);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, end_controls);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, inspector_button);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, WfWindow, redo_button);
}

static void
wf_window_init (WfWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  wf_window_recall_layout (self);
  self->toaster = wf_toaster_new (self->toasts);
  self->picture_loader = wf_picture_loader_new (GTK_WINDOW (self), self->busy);
  self->opening = wf_job_new (&wf_window_opening_ops, self);
  self->saving = wf_job_new (&wf_window_saving_ops, self);
  self->exporting = wf_job_new (&wf_window_exporting_ops, self);
  self->recovering = wf_job_new (&wf_window_recovering_ops, self);
  self->importing = wf_job_new (&wf_window_importing_ops, self);
  self->printing = wf_job_new (&wf_window_printing_ops, self);
  self->publishing = wf_job_new (&wf_window_publishing_ops, self);
  self->signing = wf_job_new (&wf_window_signing_ops, self);

  enable_venue_commands (self, FALSE);
  gtk_widget_set_has_tooltip (self->undo_button, TRUE);
  gtk_widget_set_has_tooltip (self->redo_button, TRUE);
  g_signal_connect (self->undo_button, "query-tooltip", G_CALLBACK (history_tooltip_cb), self);
  g_signal_connect (self->redo_button, "query-tooltip", G_CALLBACK (history_tooltip_cb), self);
  wf_shortcuts_attach (GTK_WIDGET (self));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect_object (wf_install_get_settings (), "changed::units", G_CALLBACK (units_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
wf_window_welcome (WfWindow *self)
{
  if (adw_bin_get_child (self->content) == NULL)
    adw_bin_set_child (self->content, g_object_new (WF_TYPE_WELCOME, NULL));
}

WfWindow *
wf_window_new (GtkApplication *application)
{
  return g_object_new (WF_TYPE_WINDOW, "application", application, NULL);
}
