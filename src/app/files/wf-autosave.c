#include "app/files/wf-autosave.h"

#include <glib/gi18n.h>

/* Counted from the first change rather than the last, so that steady work is saved too. */
#define DELAY_MS 1500

struct WfAutosave {
  WfEditor *editor;
  WfDraft *draft; /* NULL while there is nothing unsaved. */
  WfJob *job;
  guint timer;
  gboolean has_complained;
};

typedef struct {
  WfDraft *draft;
  WfVenue *venue;
  WfDraftInfo info;
} Writing;

static void
writing_free (gpointer data)
{
  Writing *writing = data;

  wf_draft_info_clear (&writing->info);
  wf_venue_unref (writing->venue);
  wf_draft_unref (writing->draft);
  g_free (writing);
}

static gboolean
writing_run (gpointer work, WfProgress *progress, GError **error)
{
  const Writing *writing = work;

  return wf_draft_write (writing->draft, writing->venue, &writing->info, error);
}

static void
writing_done (gpointer owner, gpointer work, const GError *error)
{
  WfAutosave *self = owner;

  if (error != NULL && !self->has_complained)
    wf_editor_say (self->editor, _ ("Save often: no draft can be kept. %s"), error->message);
  self->has_complained = error != NULL;
}

static const WfJobOps writing_ops = { writing_run, writing_done, writing_free };

static gboolean
write_cb (gpointer data)
{
  WfAutosave *self = data;
  WfEditor *editor = self->editor;

  if (self->draft == NULL)
    self->draft = wf_draft_new ();

  const Writing writing = {
    wf_draft_ref (self->draft),
    wf_editor_dup_typed_venue (editor),
    { wf_editor_dup_title (editor), g_strdup (wf_editor_get_path (editor)),
      g_strdup (wf_editor_get_etag (editor)) },
  };

  self->timer = 0;
  wf_job_submit (self->job, g_memdup2 (&writing, sizeof writing));
  return G_SOURCE_REMOVE;
}

void
wf_autosave_discard (WfAutosave *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  wf_job_cancel (self->job);
  if (self->draft != NULL)
    wf_draft_discard (self->draft);
  g_clear_pointer (&self->draft, wf_draft_unref);
}

static void
editor_changed_cb (WfAutosave *self, WfChanged what)
{
  if (!(what & (WF_CHANGED_HISTORY | WF_CHANGED_TYPING)))
    return;
  if (!wf_document_is_modified (wf_editor_get_document (self->editor)) && !wf_editor_is_typing (self->editor))
    wf_autosave_discard (self);
  else if (self->timer == 0)
    self->timer = g_timeout_add (DELAY_MS, write_cb, self);
}

WfAutosave *
wf_autosave_new (WfEditor *editor, WfDraft *draft)
{
  WfAutosave *self = g_new (WfAutosave, 1);

  *self = (WfAutosave){ g_object_ref (editor), draft != NULL ? wf_draft_ref (draft) : NULL,
                        wf_job_new (&writing_ops, self) };
  g_signal_connect_swapped (editor, "changed-now", G_CALLBACK (editor_changed_cb), self);
  return self;
}

void
wf_autosave_free (WfAutosave *self)
{
  g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  wf_job_close (self->job);
  g_clear_pointer (&self->draft, wf_draft_unref);
  g_object_unref (self->editor);
  g_free (self);
}
