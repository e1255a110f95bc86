#include <glib/gi18n.h>

#include "app/editor/wf-tool.h"
#include "app/files/wf-recent.h"
#include "app/system/wf-file-etag.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "app/window/wf-window-private.h"
#include "venue/file/wf-venue-file.h"

typedef struct {
  WfEditor *editor;
  WfVenue *snapshot;
  guint state;
  char *path;
  gboolean checks_etag;
  char *etag; /* What the file should have, and afterwards what it has. */
} Saving;

void
wf_window_forget_then (WfWindow *self)
{
  if (self->then.free_data != NULL)
    self->then.free_data (self->then.data);
  self->then = (WfContinuation){ 0 };
}

static void
run_then (WfWindow *self)
{
  const WfContinuation then = self->then;

  self->then = (WfContinuation){ 0 };
  if (then.func != NULL)
    then.func (self, then.data);
  if (then.free_data != NULL)
    then.free_data (then.data);
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->editor);
  wf_venue_unref (saving->snapshot);
  g_free (saving->etag);
  g_free (saving->path);
  g_free (saving);
  g_application_release (g_application_get_default ());
}

static gboolean
saving_run (gpointer work, WfProgress *progress, GError **error)
{
  Saving *saving = work;
  g_autofree char *found = wf_file_etag_dup (saving->path);

  if (saving->checks_etag && found != NULL && g_strcmp0 (found, saving->etag) != 0) {
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
        _ ("Another program has changed the file since it was opened here. Overwriting it loses those changes."));
    return FALSE;
  }
  if (!wf_venue_save (saving->snapshot, saving->path, progress, error))
    return FALSE;
  g_free (saving->etag);
  saving->etag = wf_file_etag_dup (saving->path);
  return TRUE;
}

typedef enum {
  IF_UNCHANGED,
  IN_ANY_CASE,
} Overwrite;

static void save_to (WfWindow *self, const char *path, Overwrite overwrite);

static void
failure_response_cb (WfWindow *self, const char *response, GObject *dialog)
{
  if (g_str_equal (response, "save-as"))
    wf_window_save_as (self);
  else if (g_str_equal (response, "overwrite"))
    save_to (self, g_object_get_data (dialog, "path"), IN_ANY_CASE);
  else
    wf_window_forget_then (self);
}

/* @may_overwrite is the path that the user may choose to write over, or NULL. */
static void
offer_save_as (WfWindow *self, const char *heading, const char *body, const char *may_overwrite)
{
  AdwMessageDialog *dialog = wf_dialog_new_question (GTK_WINDOW (self), heading, body);

  if (may_overwrite != NULL) {
    g_object_set_data_full (G_OBJECT (dialog), "path", g_strdup (may_overwrite), g_free);
    adw_message_dialog_add_response (dialog, "overwrite", _ ("_Overwrite"));
    adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  }
  adw_message_dialog_add_response (dialog, "save-as", _ ("Save _As…"));
  adw_message_dialog_set_default_response (dialog, "save-as");
  g_signal_connect_object (dialog, "response", G_CALLBACK (failure_response_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
report_failure (WfWindow *self, const char *cause)
{
  g_autofree char *body =
      g_strdup_printf (_ ("%s\n\nThe file on disk is as it was, and your changes are still here."), cause);

  offer_save_as (self, _ ("Could Not Save"), body, NULL);
}

static void
saving_done (gpointer owner, gpointer work, const GError *error)
{
  WfWindow *self = owner;
  const Saving *saving = work;
  g_autofree char *next = g_steal_pointer (&self->next_save);

  saving->editor->is_saving = FALSE;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    wf_window_forget_then (self);
    wf_window_toast (self, _ ("Not saved: the file is as it was"), FALSE);
    return;
  }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    offer_save_as (self, _ ("The File Has Changed"), error->message, saving->path);
    return;
  }
  if (error != NULL) {
    report_failure (self, error->message);
    return;
  }
  wf_editor_set_file (saving->editor, saving->path, saving->etag);
  wf_document_set_saved_state (saving->editor->document, saving->state);
  wf_recent_add (saving->path);
  if (next != NULL) {
    if (*next == '\0' || g_str_equal (next, saving->path))
      save_to (self, saving->path, IF_UNCHANGED);
    else
      save_to (self, next, IN_ANY_CASE);
    return;
  }

  /* What was edited during the save is not in the file. */
  if (wf_document_is_modified (self->editor->document))
    wf_window_forget_then (self);
  run_then (self);
}

const WfJobOps wf_window_saving_ops = { saving_run, saving_done, saving_free, .finishes_unwanted = TRUE };

/* Takes in a half-typed field, and leaves out a half-done drag. */
static void
finish_editing (WfWindow *self)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    wf_workspace_focus_canvas (self->workspace);
  if (wf_document_is_editing (self->editor->document))
    wf_tool_cancel (self->editor->tool);
}

static void
save_to (WfWindow *self, const char *path, Overwrite overwrite)
{
  WfDocument *document = self->editor->document;

  finish_editing (self);
  if (self->editor->is_saving) {
    /* A plain Save follows a Save As to its new file, and leaves the old one alone. */
    if (overwrite == IN_ANY_CASE || self->next_save == NULL) {
      g_free (self->next_save);
      self->next_save = g_strdup (overwrite == IN_ANY_CASE ? path : "");
    }
    return;
  }
  self->editor->is_saving = TRUE;

  const Saving saving = {
    g_object_ref (self->editor),      wf_document_dup_snapshot (document),
    wf_document_get_state (document), g_strdup (path),
    overwrite == IF_UNCHANGED,        g_strdup (self->editor->etag),
  };

  g_application_hold (g_application_get_default ());
  wf_job_submit (self->saving, g_memdup2 (&saving, sizeof saving));
  wf_busy_watch (self->busy, self->saving, _ ("Saving…"), WF_BUSY_INTERRUPTIBLE);
}

void
wf_window_save (WfWindow *self)
{
  if (self->editor->path != NULL)
    save_to (self, self->editor->path, IF_UNCHANGED);
  else
    wf_window_save_as (self);
}

static void
path_chosen_cb (gpointer owner, const char *path, GtkFileChooser *chooser)
{
  WfWindow *self = owner;

  if (path == NULL) {
    wf_window_forget_then (self);
    return;
  }

  g_autofree char *named =
      g_str_has_suffix (path, ".json") ? g_strdup (path) : g_strconcat (path, WF_VENUE_SUFFIX, NULL);

  /* The chooser asked about replacing only the name that was typed. */
  if (!g_str_equal (named, path) && g_file_test (named, G_FILE_TEST_EXISTS)) {
    g_autofree char *name = g_filename_display_basename (named);
    g_autofree char *body =
        g_strdup_printf (_ ("A file called “%s” already exists. Overwriting it loses what it holds."), name);

    offer_save_as (self, _ ("Replace the File?"), body, named);
    return;
  }
  save_to (self, named, IN_ANY_CASE);
}

char *
wf_window_suggest_name (WfWindow *self, const char *suffix)
{
  g_autofree char *title = wf_editor_dup_title (self->editor);

  return g_strconcat (g_strdelimit (title, "/\n", '-'), suffix, NULL);
}

void
wf_window_save_as (WfWindow *self)
{
  g_autofree char *name = wf_window_suggest_name (self, "");
  GtkFileChooser *chooser =
      wf_file_chooser_new (GTK_WINDOW (self), _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, WF_FILES_VENUES,
                           wf_window_get_nearby_file (self));

  /* Without the suffix: the chooser would select half of it, and typing would lose that half. */
  gtk_file_chooser_set_current_name (chooser, name);
  wf_file_chooser_run (chooser, path_chosen_cb, self);
}

static void
unsaved_response_cb (WfWindow *self, const char *response)
{
  if (g_str_equal (response, "save"))
    wf_window_save (self);
  else if (g_str_equal (response, "save-as"))
    wf_window_save_as (self);
  else if (g_str_equal (response, "discard"))
    run_then (self);
  else
    wf_window_forget_then (self);
}

static void
ask_about_unsaved (WfWindow *self)
{
  g_autofree char *title = wf_editor_dup_title (self->editor);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost if they are not saved."), title);
  AdwMessageDialog *dialog = wf_dialog_new_question (
      GTK_WINDOW (self), self->then.reloads ? _ ("Discard Your Changes and Reload?") : _ ("Save Changes?"),
      body);

  adw_message_dialog_add_response (dialog, "discard", _ ("_Discard"));
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  if (self->then.reloads) {
    adw_message_dialog_add_response (dialog, "save-as", _ ("Save _As…"));
    adw_message_dialog_set_default_response (dialog, "cancel");
  } else {
    adw_message_dialog_add_response (dialog, "save", _ ("_Save"));
    adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response (dialog, "save");
  }
  g_signal_connect_object (dialog, "response", G_CALLBACK (unsaved_response_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
wf_window_guard_unsaved (WfWindow *self, WfContinuation then)
{
  const gboolean asking = self->then.func != NULL;

  wf_window_forget_then (self);
  self->then = then;
  if (asking || wf_job_is_busy (self->saving))
    return;
  if (self->editor != NULL)
    finish_editing (self);
  if (self->editor != NULL && wf_document_is_modified (self->editor->document))
    ask_about_unsaved (self);
  else
    run_then (self);
}
