#include "app/files/wf-save.h"

#include <glib/gi18n.h>

#include "app/files/wf-recent.h"
#include "app/system/wf-file-etag.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "venue/file/wf-venue-file.h"

typedef struct {
  WfEditor *editor;
  WfVenue *snapshot;
  guint state;
  char *path;
  gboolean checks_etag;
  char *etag; /* What the file should have, and afterwards what it has. */
} Saving;

typedef struct {
  char *next_path; /* Of a save that waits for the one under way; "" for that one's own. */
  WfContinuation then;
} State;

static void
clear_then (State *state)
{
  if (state->then.free_data != NULL)
    state->then.free_data (state->then.data);
  state->then = (WfContinuation){ 0 };
}

static void
state_free (gpointer data)
{
  State *state = data;

  clear_then (state);
  g_free (state->next_path);
  g_free (state);
}

static State *
get_state (WfHost *host)
{
  return wf_host_get_state (host, "save", sizeof (State), state_free);
}

static void
forget_then (WfHost *host)
{
  clear_then (get_state (host));
}

static void
run_then (WfHost *host)
{
  const WfContinuation then = get_state (host)->then;

  get_state (host)->then = (WfContinuation){ 0 };
  if (then.func != NULL)
    then.func (host, then.data);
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

static void save_to (WfHost *host, const char *path, Overwrite overwrite);

static void
failure_response_cb (WfHost *host, const char *response, GObject *dialog)
{
  if (g_str_equal (response, "save-as"))
    wf_save_as (host);
  else if (g_str_equal (response, "overwrite"))
    save_to (host, g_object_get_data (dialog, "path"), IN_ANY_CASE);
  else
    forget_then (host);
}

/* @may_overwrite is the path that the user may choose to write over, or NULL. */
static void
offer_save_as (WfHost *host, const char *heading, const char *body, const char *may_overwrite)
{
  AdwMessageDialog *dialog = wf_dialog_new_question (GTK_WINDOW (host), heading, body);

  if (may_overwrite != NULL) {
    g_object_set_data_full (G_OBJECT (dialog), "path", g_strdup (may_overwrite), g_free);
    adw_message_dialog_add_response (dialog, "overwrite", _ ("_Overwrite"));
    adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  }
  adw_message_dialog_add_response (dialog, "save-as", _ ("Save _As…"));
  adw_message_dialog_set_default_response (dialog, "save-as");
  g_signal_connect_object (dialog, "response", G_CALLBACK (failure_response_cb), host, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
report_failure (WfHost *host, const char *cause)
{
  g_autofree char *body =
      g_strdup_printf (_ ("%s\n\nThe file on disk is as it was, and your changes are still here."), cause);

  offer_save_as (host, _ ("Could Not Save"), body, NULL);
}

static void
saving_done (gpointer owner, gpointer work, const GError *error)
{
  WfHost *host = owner;
  const Saving *saving = work;
  g_autofree char *next = g_steal_pointer (&get_state (host)->next_path);

  wf_editor_set_saving (saving->editor, FALSE);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    forget_then (host);
    wf_host_toast (host, _ ("Not saved: the file is as it was"));
    return;
  }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    offer_save_as (host, _ ("The File Has Changed"), error->message, saving->path);
    return;
  }
  if (error != NULL) {
    report_failure (host, error->message);
    return;
  }
  wf_editor_set_file (saving->editor, saving->path, saving->etag);
  wf_document_set_saved_state (wf_editor_get_document (saving->editor), saving->state);
  wf_recent_add (saving->path);
  if (next != NULL) {
    if (*next == '\0' || g_str_equal (next, saving->path))
      save_to (host, saving->path, IF_UNCHANGED);
    else
      save_to (host, next, IN_ANY_CASE);
    return;
  }

  /* What was edited during the save is not in the file. */
  if (wf_document_is_modified (wf_editor_get_document (wf_host_get_editor (host))))
    forget_then (host);
  run_then (host);
}

static const WfJobOps saving_ops = { saving_run, saving_done, saving_free, .finishes_unwanted = TRUE };

/* Applies a half-typed field, and cancels a half-done drag. */
static void
finish_editing (WfHost *host)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (host))))
    wf_host_focus_canvas (host);
  if (wf_document_is_editing (wf_editor_get_document (wf_host_get_editor (host))))
    wf_editor_cancel_tool (wf_host_get_editor (host));
}

static void
save_to (WfHost *host, const char *path, Overwrite overwrite)
{
  WfEditor *editor = wf_host_get_editor (host);
  WfDocument *document = wf_editor_get_document (editor);

  finish_editing (host);
  if (wf_editor_is_saving (editor)) {
    /* A plain Save follows a Save As to its new file, and leaves the old one alone. */
    if (overwrite == IN_ANY_CASE || get_state (host)->next_path == NULL) {
      g_free (get_state (host)->next_path);
      get_state (host)->next_path = g_strdup (overwrite == IN_ANY_CASE ? path : "");
    }
    return;
  }
  wf_editor_set_saving (editor, TRUE);

  const Saving saving = {
    g_object_ref (editor), wf_document_dup_snapshot (document), wf_document_get_state (document),
    g_strdup (path),       overwrite == IF_UNCHANGED,           g_strdup (wf_editor_get_etag (editor)),
  };

  g_application_hold (g_application_get_default ());
  wf_host_submit (host, &saving_ops, g_memdup2 (&saving, sizeof saving), _ ("Saving…"));
}

void
wf_save (WfHost *host)
{
  if (wf_editor_get_path (wf_host_get_editor (host)) != NULL)
    save_to (host, wf_editor_get_path (wf_host_get_editor (host)), IF_UNCHANGED);
  else
    wf_save_as (host);
}

static void
path_chosen_cb (gpointer owner, const char *path, GtkFileChooser *chooser)
{
  WfHost *host = owner;

  if (path == NULL) {
    forget_then (host);
    return;
  }

  g_autofree char *named =
      g_str_has_suffix (path, ".json") ? g_strdup (path) : g_strconcat (path, WF_VENUE_SUFFIX, NULL);

  /* The chooser asked about replacing only the name that was typed. */
  if (!g_str_equal (named, path) && g_file_test (named, G_FILE_TEST_EXISTS)) {
    g_autofree char *name = g_filename_display_basename (named);
    g_autofree char *body =
        g_strdup_printf (_ ("A file called “%s” already exists. Overwriting it loses what it holds."), name);

    offer_save_as (host, _ ("Replace the File?"), body, named);
    return;
  }
  save_to (host, named, IN_ANY_CASE);
}

void
wf_save_as (WfHost *host)
{
  g_autofree char *name = wf_editor_suggest_name (wf_host_get_editor (host), "");
  GtkFileChooser *chooser =
      wf_file_chooser_new (GTK_WINDOW (host), _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, WF_FILES_VENUES,
                           wf_host_get_nearby_file (host));

  /* Without the suffix: the chooser would select half of it, and typing would lose that half. */
  gtk_file_chooser_set_current_name (chooser, name);
  wf_file_chooser_run (chooser, path_chosen_cb, host);
}

static void
unsaved_response_cb (WfHost *host, const char *response)
{
  if (g_str_equal (response, "save"))
    wf_save (host);
  else if (g_str_equal (response, "save-as"))
    wf_save_as (host);
  else if (g_str_equal (response, "discard"))
    run_then (host);
  else
    forget_then (host);
}

static void
ask_about_unsaved (WfHost *host)
{
  g_autofree char *title = wf_editor_dup_title (wf_host_get_editor (host));
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost if they are not saved."), title);
  AdwMessageDialog *dialog = wf_dialog_new_question (
      GTK_WINDOW (host),
      get_state (host)->then.reloads ? _ ("Discard Your Changes and Reload?") : _ ("Save Changes?"), body);

  adw_message_dialog_add_response (dialog, "discard", _ ("_Discard"));
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  if (get_state (host)->then.reloads) {
    adw_message_dialog_add_response (dialog, "save-as", _ ("Save _As…"));
    adw_message_dialog_set_default_response (dialog, "cancel");
  } else {
    adw_message_dialog_add_response (dialog, "save", _ ("_Save"));
    adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response (dialog, "save");
  }
  g_signal_connect_object (dialog, "response", G_CALLBACK (unsaved_response_cb), host, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
wf_save_guard_unsaved (WfHost *host, WfContinuation then)
{
  WfEditor *editor = wf_host_get_editor (host);
  const gboolean asking = get_state (host)->then.func != NULL;

  forget_then (host);
  get_state (host)->then = then;
  if (asking || wf_job_is_busy (wf_host_get_job (host, &saving_ops)))
    return;
  if (editor != NULL)
    finish_editing (host);
  if (editor != NULL && wf_document_is_modified (wf_editor_get_document (editor)))
    ask_about_unsaved (host);
  else
    run_then (host);
}
