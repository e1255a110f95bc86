#include "app/dialogs/wf-prompt.h"

#include "app/widgets/wf-standard-dialogs.h"
#include "app/widgets/wf-widgets.h"

struct WfPrompt {
  WfEditor *editor;
  WfPromptSpec spec;
  gpointer data;
  AdwMessageDialog *dialog;
  GtkBox *lines;
  GtkSizeGroup *labels;
  GtkLabel *problem;
  GtkWidget *first_entry;
  gboolean answered;
};

static void
prompt_free (gpointer data)
{
  WfPrompt *self = data;

  g_object_unref (self->labels);
  g_object_unref (self->editor);
  if (self->spec.clear != NULL)
    self->spec.clear (self->data);
  g_free (self->data);
  g_free (self);
}

static void
try_out (WfPrompt *self)
{
  if (self->answered)
    return;

  g_autoptr (WfVenue) scratch = wf_venue_snapshot (wf_editor_get_venue (self->editor));
  g_autoptr (GError) error = NULL;

  const gboolean possible = self->spec.apply (self->data, scratch, &error);

  adw_message_dialog_set_response_enabled (self->dialog, "apply", possible);
  wf_widget_set_class (self->problem, "error", !possible);
  wf_widget_set_class (self->problem, "warning", possible);
  wf_label_show_text (self->problem, error != NULL ? error->message : NULL);
}

static void
response_cb (WfPrompt *self, const char *response)
{
  gboolean applied = g_str_equal (response, "apply");

  if (self->answered)
    return;
  self->answered = TRUE;
  if (applied) {
    applied = self->spec.apply (
        self->data, wf_editor_begin (self->editor, adw_message_dialog_get_heading (self->dialog)), NULL);
    wf_editor_commit (self->editor);
  }
  if (self->spec.closed != NULL)
    self->spec.closed (self->editor, self->data, applied);
}

WfPrompt *
wf_prompt_new (GtkWindow *parent, WfEditor *editor, const WfPromptSpec *spec, gpointer data)
{
  WfPrompt *self = g_new (WfPrompt, 1);

  *self = (WfPrompt){
    .editor = g_object_ref (editor),
    .spec = *spec,
    .data = data,
    .dialog = wf_dialog_new_question (parent, spec->heading, spec->body),
    .lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8)),
    .labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL),
    .problem = GTK_LABEL (wf_wrapped_label_new (NULL, "error")),
  };
  g_object_set_data_full (G_OBJECT (self->dialog), "wf-prompt", self, prompt_free);
  adw_message_dialog_set_extra_child (self->dialog, GTK_WIDGET (self->lines));
  adw_message_dialog_add_response (self->dialog, "apply", spec->accept_label);
  adw_message_dialog_set_response_appearance (self->dialog, "apply", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (self->dialog, "apply");
  g_signal_connect_swapped (self->dialog, "response", G_CALLBACK (response_cb), self);
  return self;
}

GtkBox *
wf_prompt_add (WfPrompt *self, const char *label, GtkWidget *widget)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  if (label != NULL) {
    GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL);

    gtk_size_group_add_widget (self->labels, caption);
    gtk_box_append (line, caption);
    wf_widget_set_label (widget, label);
  }
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_box_append (line, widget);
  gtk_box_append (self->lines, GTK_WIDGET (line));
  return line;
}

GtkEditable *
wf_prompt_add_entry (WfPrompt *self, const char *label, const char *placeholder)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", placeholder, "activates-default", TRUE, NULL);

  wf_prompt_add (self, label, entry);
  wf_prompt_watch (self, entry, "changed");
  if (self->first_entry == NULL)
    self->first_entry = entry;
  return GTK_EDITABLE (entry);
}

void
wf_prompt_watch (WfPrompt *self, gpointer control, const char *signal)
{
  g_signal_connect_data (control, signal, G_CALLBACK (try_out), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
wf_prompt_run (WfPrompt *self)
{
  GtkWindow *window = GTK_WINDOW (self->dialog);

  gtk_box_append (self->lines, GTK_WIDGET (self->problem));
  try_out (self);
  gtk_window_present (window);
  gtk_window_set_focus (window, self->first_entry != NULL ? self->first_entry
                                                          : gtk_window_get_default_widget (window));
}
