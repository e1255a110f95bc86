#include <glib/gi18n.h>

#include "app/system/wf-file-etag.h"
#include "app/system/wf-workers.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "app/window/wf-window-private.h"
#include "base/wf-path.h"

typedef struct {
  WfDraft *draft;
  WfVenue *venue;
  WfGazetteer *gazetteer;
} Recovery;

static void
recovery_free (gpointer data)
{
  Recovery *recovery = data;

  wf_free_on_worker (recovery->gazetteer, (GDestroyNotify) wf_gazetteer_free);
  wf_free_on_worker (recovery->venue, (GDestroyNotify) wf_venue_unref);
  wf_draft_unref (recovery->draft);
  g_free (recovery);
}

static gboolean
recovery_run (gpointer work, WfProgress *progress, GError **error)
{
  Recovery *recovery = work;

  recovery->venue = wf_draft_read (recovery->draft, progress, error);
  if (recovery->venue != NULL)
    recovery->gazetteer = wf_gazetteer_new (recovery->venue);
  return recovery->venue != NULL;
}

/* This window, unless it shows or is about to show something else. */
static WfWindow *
choose_window (WfWindow *self, const char *path)
{
  const WfEditor *editor = self->editor;
  const gboolean is_free = editor == NULL
                               ? !wf_job_is_busy (self->opening) && !wf_job_is_busy (self->importing) &&
                                     !wf_picture_loader_is_busy (self->picture_loader)
                               : path != NULL && g_strcmp0 (editor->path, path) == 0 &&
                                     !wf_document_is_modified (editor->document);

  return is_free ? self : wf_window_new (gtk_window_get_application (GTK_WINDOW (self)));
}

static void offer_next (WfWindow *self);

static void
recovery_done (gpointer owner, gpointer work, const GError *error)
{
  WfWindow *self = owner;
  Recovery *recovery = work;

  if (error != NULL) {
    wf_dialog_tell_failure (owner, _ ("Could Not Recover the Work"), error);
    offer_next (self);
    return;
  }

  const WfDraftInfo *info = wf_draft_get_info (recovery->draft);
  g_autoptr (WfEditor) editor = wf_editor_new (recovery->venue, NULL);
  WfWindow *window = choose_window (self, info->path);

  editor->gazetteer = g_steal_pointer (&recovery->gazetteer);
  wf_editor_set_file (editor, info->path, info->etag);
  wf_document_set_saved_state (editor->document, WF_STATE_NEVER_SAVED);
  wf_window_set_editor (window, editor, recovery->draft);
  if (window != self)
    gtk_window_present (GTK_WINDOW (window));
  offer_next (self);
}

const WfJobOps wf_window_recovering_ops = { recovery_run, recovery_done, recovery_free };

static void
response_cb (WfWindow *self, const char *response)
{
  g_autoptr (WfDraft) draft = g_ptr_array_steal_index (self->abandoned, 0);

  if (g_str_equal (response, "recover")) {
    wf_job_submit (self->recovering, g_memdup2 (&(Recovery){ g_steal_pointer (&draft) }, sizeof (Recovery)));
    wf_busy_watch (self->busy, self->recovering, _ ("Recovering…"), WF_BUSY_CANCELLABLE);
    return;
  }
  if (g_str_equal (response, "discard"))
    wf_draft_discard (draft);
  offer_next (self);
}

static char *
describe_file (const WfDraftInfo *info)
{
  if (info->path == NULL)
    return g_strdup (_ ("It is the only copy."));

  g_autofree char *etag = wf_file_etag_dup (info->path);
  g_autofree char *folder = wf_path_describe_folder (info->path);

  if (g_strcmp0 (etag, info->etag) != 0)
    return g_strdup_printf (_ ("Its file in %s has changed since."), folder);
  return g_strdup_printf (_ ("Its file in %s lacks those changes."), folder);
}

static void
offer_next (WfWindow *self)
{
  if (self->abandoned->len == 0)
    return;

  const WfDraftInfo *info = wf_draft_get_info (self->abandoned->pdata[0]);
  g_autoptr (GDateTime) written = g_date_time_new_from_unix_local (info->written);
  g_autofree char *when = g_date_time_format (written, _ ("%-d %B at %H:%M"));
  g_autofree char *about_file = describe_file (info);
  g_autofree char *body =
      g_strdup_printf (_ ("Wayfinder stopped before “%s” was saved. A draft was kept on %s. %s"),
                       info->title != NULL ? info->title : _ ("Untitled"), when, about_file);
  AdwMessageDialog *dialog = wf_dialog_new_question (GTK_WINDOW (self), _ ("Recover Unsaved Work?"), body);

  adw_message_dialog_set_response_label (dialog, "cancel", _ ("_Later"));
  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard"), "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  g_signal_connect_object (dialog, "response", G_CALLBACK (response_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
wf_window_offer_drafts (WfWindow *self)
{
  self->abandoned = wf_draft_claim_abandoned ();
  offer_next (self);
}
