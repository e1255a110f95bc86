#include "app/publish/wf-name-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/wf-standard-dialogs.h"
#include "privacy/wf-public-name.h"

#define MAX_NAME_CHARS 200

typedef struct {
  WfEditor *editor;
  WfNamedFunc then;
  GtkWindow *parent;
  AdwMessageDialog *dialog;
  GtkEditable *entry;
} Question;

static void
question_free (gpointer data)
{
  Question *self = data;

  g_object_unref (self->editor);
  g_free (self);
}

static char *
dup_name (const Question *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
}

static void
refresh (const Question *self)
{
  g_autofree char *name = dup_name (self);

  adw_message_dialog_set_response_enabled (self->dialog, "save", *name != '\0');
}

static void
save_cb (const Question *self)
{
  g_autofree char *name = dup_name (self);
  WfVenue *venue = wf_editor_begin (self->editor, _ ("Name the Venue"));
  WfHeader header = *wf_venue_get_header (venue);

  header.name = name;
  wf_venue_put (venue, WF_ITEM_HEADER, &header);
  wf_editor_commit (self->editor);
  self->then (self->parent);
}

void
wf_name_dialog_settle (GtkWindow *parent, WfEditor *editor, WfNamedFunc then)
{
  if (wf_venue_get_public_name (wf_editor_get_venue (editor)) != NULL) {
    then (parent);
    return;
  }

  Question *self = g_new (Question, 1);

  *self = (Question){
    g_object_ref (editor),
    then,
    parent,
    wf_dialog_new_question (parent, _ ("What Is the Venue Called?"),
                            _ ("Visitors see its name on the page and on the signs.")),
    g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "max-length", MAX_NAME_CHARS, NULL),
  };
  g_object_set_data_full (G_OBJECT (self->dialog), "wf-question", self, question_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  adw_message_dialog_set_extra_child (self->dialog, GTK_WIDGET (self->entry));
  adw_message_dialog_add_response (self->dialog, "save", _ ("C_ontinue"));
  adw_message_dialog_set_response_appearance (self->dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (self->dialog, "save");
  g_signal_connect_swapped (self->dialog, "response::save", G_CALLBACK (save_cb), self);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self->dialog));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
