#include "app/system/wf-job.h"

#include <glib/gi18n.h>

#include "app/system/wf-workers.h"

struct WfJob {
  const WfJobOps *ops;
  gpointer owner;
  gpointer running;
  gpointer waiting;
  WfProgress progress; /* This and the next are about the running work. */
  gboolean is_wanted;
};

WfJob *
wf_job_new (const WfJobOps *ops, gpointer owner)
{
  WfJob *self = g_rc_box_new0 (WfJob);

  self->ops = ops;
  self->owner = owner;
  return self;
}

WfJob *
wf_job_ref (WfJob *self)
{
  return g_rc_box_acquire (self);
}

void
wf_job_unref (WfJob *self)
{
  g_rc_box_release (self);
}

void
wf_job_close (WfJob *self)
{
  wf_job_cancel (self);
  wf_job_unref (self);
}

static void
run_cb (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  WfJob *self = data;
  GError *error = NULL;

  if (self->ops->run (self->running, &self->progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void start_waiting (WfJob *self);

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  WfJob *self = data;
  g_autoptr (GError) error = NULL;
  gpointer work = g_steal_pointer (&self->running);

  g_task_propagate_boolean (G_TASK (result), &error);
  g_clear_object (&self->progress.cancellable);
  if (self->is_wanted)
    self->ops->done (self->owner, work, error);
  self->ops->free_work (work);
  start_waiting (self);
  wf_job_unref (self);
}

static void
start_waiting (WfJob *self)
{
  if (self->running != NULL || self->waiting == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, finished_cb, wf_job_ref (self));

  self->running = g_steal_pointer (&self->waiting);
  self->is_wanted = TRUE;
  self->progress = (WfProgress){ .cancellable = g_cancellable_new () };
  g_task_set_task_data (task, self, NULL);
  wf_run_on_worker (task, run_cb);
}

void
wf_job_submit (WfJob *self, gpointer work)
{
  wf_job_cancel (self);
  self->waiting = work;
  start_waiting (self);
}

void
wf_job_run_now (WfJob *self, gpointer work)
{
  g_autoptr (GError) error = NULL;

  wf_job_cancel (self);
  self->ops->run (work, NULL, &error);
  self->ops->done (self->owner, work, error);
  self->ops->free_work (work);
}

void
wf_job_cancel (WfJob *self)
{
  g_clear_pointer (&self->waiting, self->ops->free_work);
  self->is_wanted = FALSE;
  if (!self->ops->finishes_unwanted)
    wf_job_interrupt (self);
}

void
wf_job_interrupt (WfJob *self)
{
  g_cancellable_cancel (self->progress.cancellable);
}

void
wf_job_give_up (WfJob *self)
{
  if (!wf_job_is_busy (self))
    return;

  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("Cancelled"));

  wf_job_cancel (self);
  self->ops->done (self->owner, NULL, error);
}

gboolean
wf_job_is_busy (const WfJob *self)
{
  return self->waiting != NULL || (self->running != NULL && self->is_wanted);
}

double
wf_job_get_progress (const WfJob *self)
{
  return self->waiting == NULL ? wf_progress_get (&self->progress) : 0;
}
