#include "app/files/wf-recover.h"

#include <glib/gi18n.h>

#include "app/commands/wf-toolbox.h"
#include "app/files/wf-open.h"
#include "app/system/wf-file-etag.h"
#include "app/system/wf-workers.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "base/wf-path.h"

typedef struct {
  WfDraft *draft;
  WfVenue *venue;
  WfGazetteer *gazetteer;
} Recovery;

typedef struct {
  GPtrArray *drafts; /* Those that are yet to be offered. */
} State;

static void
state_free (gpointer state)
{
  g_ptr_array_unref (((State *) state)->drafts);
  g_free (state);
}

static State *
get_state (WfHost *host)
{
  return wf_host_get_state (host, "recover", sizeof (State), state_free);
}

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
static WfHost *
choose_window (WfHost *host, const char *path)
{
  const WfEditor *editor = wf_host_get_editor (host);
  const gboolean is_free = editor == NULL
                               ? !wf_open_is_busy (host)
                               : path != NULL && g_strcmp0 (wf_editor_get_path (editor), path) == 0 &&
                                     !wf_document_is_modified (wf_editor_get_document (editor));

  return is_free ? host : wf_host_open_another (host);
}

static void offer_next (WfHost *host);

static void
recovery_done (gpointer owner, gpointer work, const GError *error)
{
  WfHost *host = owner;
  Recovery *recovery = work;

  if (error != NULL) {
    wf_dialog_tell_failure (owner, _ ("Could Not Recover the Work"), error);
    offer_next (host);
    return;
  }

  const WfDraftInfo *info = wf_draft_get_info (recovery->draft);
  g_autoptr (WfEditor) editor = wf_toolbox_new_editor (recovery->venue);
  WfHost *window = choose_window (host, info->path);

  wf_editor_take_gazetteer (editor, g_steal_pointer (&recovery->gazetteer));
  wf_editor_set_file (editor, info->path, info->etag);
  wf_document_set_saved_state (wf_editor_get_document (editor), WF_STATE_NEVER_SAVED);
  wf_host_set_editor (window, editor, recovery->draft);
  if (window != host)
    gtk_window_present (GTK_WINDOW (window));
  offer_next (host);
}

static const WfJobOps recovering_ops = { recovery_run, recovery_done, recovery_free };

static void
response_cb (WfHost *host, const char *response)
{
  g_autoptr (WfDraft) draft = g_ptr_array_steal_index (get_state (host)->drafts, 0);

  if (g_str_equal (response, "recover")) {
    wf_host_submit (host, &recovering_ops,
                    g_memdup2 (&(Recovery){ g_steal_pointer (&draft) }, sizeof (Recovery)),
                    _ ("Recovering…"));
    return;
  }
  if (g_str_equal (response, "discard"))
    wf_draft_discard (draft);
  offer_next (host);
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
offer_next (WfHost *host)
{
  if (get_state (host)->drafts->len == 0)
    return;

  const WfDraftInfo *info = wf_draft_get_info (get_state (host)->drafts->pdata[0]);
  g_autoptr (GDateTime) written = g_date_time_new_from_unix_local (info->written);
  g_autofree char *when = g_date_time_format (written, _ ("%-d %B at %H:%M"));
  g_autofree char *about_file = describe_file (info);
  g_autofree char *body =
      g_strdup_printf (_ ("Wayfinder stopped before “%s” was saved. A draft was kept on %s. %s"),
                       info->title != NULL ? info->title : _ ("Untitled"), when, about_file);
  AdwMessageDialog *dialog = wf_dialog_new_question (GTK_WINDOW (host), _ ("Recover Unsaved Work?"), body);

  adw_message_dialog_set_response_label (dialog, "cancel", _ ("_Later"));
  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard"), "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  g_signal_connect_object (dialog, "response", G_CALLBACK (response_cb), host, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
wf_recover_offer_drafts (WfHost *host)
{
  get_state (host)->drafts = wf_draft_claim_abandoned ();
  offer_next (host);
}
