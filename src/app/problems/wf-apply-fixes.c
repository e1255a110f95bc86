#include "app/problems/wf-apply-fixes.h"

#include <glib/gi18n.h>

#include "check/problems/wf-problem.h"
#include "venue/edit/wf-copy.h"

struct WfFixApplier {
  WfEditor *editor;
  WfJob *job;
};

typedef struct {
  const char *code;
  WfFix fix;
  guint limit;
  WfVenue *before, *after;
  guint n_fixed;
} Batch;

static void
report_one (WfEditor *editor, const WfProblem *problem)
{
  const guint n_nodes = problem->nodes->len;
  const guint n_links = problem->links->len;

  if (problem->fix == WF_FIX_TIE)
    wf_editor_report (editor, _ ("“%s” tied to the nearest open path"),
                      wf_place_get_label (wf_venue_get_place (wf_editor_get_venue (editor),
                                                              g_array_index (problem->places, WfId, 0))));
  else if (problem->fix == WF_FIX_JOIN)
    wf_editor_report (editor, _ ("Paths joined across the gap"));
  else if (problem->fix == WF_FIX_SPLIT)
    wf_editor_report (editor, _ ("Paths joined where they cross"));
  else if (problem->fix == WF_FIX_CONFIRM)
    wf_editor_report (editor, _ ("Link confirmed"));
  else if (problem->fix == WF_FIX_DELETE)
    wf_editor_report (editor, ngettext ("%u stray node deleted", "Island of %u nodes deleted", n_nodes),
                      n_nodes);
  else if (n_links > 0)
    wf_editor_report (editor, ngettext ("%u link merged into one", "%u links merged into one", n_links),
                      n_links);
  else
    wf_editor_report (editor, ngettext ("%u node merged into one", "%u nodes merged into one", n_nodes),
                      n_nodes);
}

static void
report_batch (WfEditor *editor, const Batch *batch)
{
  const guint n = batch->n_fixed;

  if (batch->fix == WF_FIX_TIE)
    wf_editor_report (
        editor,
        ngettext ("%u place tied to the nearest open path", "%u places tied to the nearest open path", n), n);
  else if (batch->fix == WF_FIX_JOIN)
    wf_editor_report (editor, ngettext ("Paths joined across %u gap", "Paths joined across %u gaps", n), n);
  else if (batch->fix == WF_FIX_SPLIT)
    wf_editor_report (editor, ngettext ("Paths joined at %u crossing", "Paths joined at %u crossings", n), n);
  else if (batch->fix == WF_FIX_CONFIRM)
    wf_editor_report (editor, ngettext ("%u link confirmed", "%u links confirmed", n), n);
  else if (batch->fix == WF_FIX_DELETE)
    wf_editor_report (editor, ngettext ("%u island deleted", "%u islands deleted", n), n);
  else if (g_str_equal (batch->code, wf_code_get_name (WF_CODE_DUPLICATE_LINK)))
    wf_editor_report (editor, ngettext ("%u doubled link merged", "%u doubled links merged", n), n);
  else
    wf_editor_report (editor, ngettext ("Nodes merged on %u spot", "Nodes merged on %u spots", n), n);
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

  batch->n_fixed = wf_problems_fix_all (batch->code, batch->fix, batch->limit, batch->after, progress);
  return !wf_progress_cancelled (progress, error);
}

static void
batch_done (gpointer owner, gpointer work, const GError *error)
{
  WfFixApplier *self = owner;
  const Batch *batch = work;

  if (error != NULL)
    return;

  /* The venue was edited meanwhile, and this result would undo that, so the work is done again. */
  if (!wf_venue_is_same (batch->before, wf_editor_get_venue (self->editor))) {
    wf_fix_applier_fix_all (self, batch->code, batch->fix, batch->limit);
    return;
  }
  wf_copy_assign (wf_editor_begin (self->editor, _ ("Mend Problems")), batch->after);
  if (wf_editor_commit (self->editor))
    report_batch (self->editor, batch);
}

static const WfJobOps batch_ops = { batch_run, batch_done, batch_free };

WfFixApplier *
wf_fix_applier_new (WfEditor *editor)
{
  WfFixApplier *self = g_new (WfFixApplier, 1);

  *self = (WfFixApplier){ editor, wf_job_new (&batch_ops, self) };
  return self;
}

void
wf_fix_applier_free (WfFixApplier *self)
{
  wf_job_close (self->job);
  g_free (self);
}

void
wf_fix_applier_fix (WfFixApplier *self, const WfProblem *problem)
{
  if (!wf_box_is_empty (problem->box))
    wf_view_reveal (wf_editor_get_view (self->editor), problem->floor, problem->box);
  wf_problem_fix (problem, wf_editor_begin (self->editor, wf_fix_get_label (problem->fix)));
  wf_editor_commit (self->editor);
  report_one (self->editor, problem);
}

void
wf_fix_applier_fix_all (WfFixApplier *self, const char *code, WfFix fix, guint limit)
{
  const Batch batch = { code, fix, limit, wf_document_dup_snapshot (wf_editor_get_document (self->editor)),
                        wf_venue_snapshot (wf_editor_get_venue (self->editor)) };

  wf_job_submit (self->job, g_memdup2 (&batch, sizeof batch));
  wf_editor_show_job (self->editor, self->job, _ ("Mending…"));
}
