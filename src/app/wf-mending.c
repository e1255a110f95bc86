#include "app/wf-mending.h"

#include <glib/gi18n.h>

#include "app/wf-view.h"
#include "venue/wf-copy.h"

struct WfMending {
  WfEditor *editor;
  WfJob *job;
};

typedef struct {
  const char *code;
  guint limit;
  WfVenue *before, *after;
  guint n_mended;
} Batch;

static void
report (WfEditor *editor, guint n)
{
  wf_editor_report (editor, ngettext ("%u problem mended", "%u problems mended", n), n);
}

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  wf_venue_unref (batch->before);
  wf_venue_unref (batch->after);
  g_free (batch);
}

static gboolean
batch_run (gpointer work, WfProgress *progress, GError **error)
{
  Batch *batch = work;

  batch->n_mended = wf_problems_fix_all (batch->code, batch->limit, batch->after, progress);
  return !wf_progress_cancelled (progress, error);
}

static void
batch_done (gpointer owner, gpointer work, const GError *error)
{
  WfMending *self = owner;
  const Batch *batch = work;

  if (error != NULL)
    return;

  /* Taking this answer would undo what was edited meanwhile. */
  if (!wf_venue_is_same (batch->before, self->editor->venue)) {
    wf_mending_fix_all (self, batch->code, batch->limit);
    return;
  }
  wf_copy_assign (wf_editor_begin (self->editor, _ ("Mend Problems")), batch->after);
  if (wf_document_commit (self->editor->document))
    report (self->editor, batch->n_mended);
}

static const WfJobOps batch_ops = { batch_run, batch_done, batch_free };

WfMending *
wf_mending_new (WfEditor *editor)
{
  WfMending *self = g_new (WfMending, 1);

  *self = (WfMending){ editor, wf_job_new (&batch_ops, self) };
  return self;
}

void
wf_mending_free (WfMending *self)
{
  wf_job_close (self->job);
  g_free (self);
}

void
wf_mending_fix (WfMending *self, const WfProblem *problem)
{
  if (!wf_box_is_empty (problem->box))
    wf_view_reveal (self->editor, problem->floor, problem->box);
  wf_problem_fix (problem, wf_editor_begin (self->editor, wf_fix_get_label (problem->fix)));
  wf_document_commit (self->editor->document);
  report (self->editor, 1);
}

void
wf_mending_fix_all (WfMending *self, const char *code, guint limit)
{
  const Batch batch = { code, limit, wf_document_dup_snapshot (self->editor->document),
                        wf_venue_snapshot (self->editor->venue) };

  wf_job_submit (self->job, g_memdup2 (&batch, sizeof batch));
  wf_busy_watch (self->editor->busy, self->job, _ ("Mending…"), WF_BUSY_CANCELLABLE);
}
