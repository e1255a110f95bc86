#pragma once

/* A slot for one kind of slow work, which runs on a worker thread. New work cancels the work that it
 * replaces, whose result is never delivered. A job's work runs one piece at a time, in order. Use a job only
 * from the main thread. */

#include "base/wf-progress.h"

typedef struct WfJob WfJob;

typedef struct {
  /* Runs on the worker, and may keep its result in @work. */
  gboolean (*run) (gpointer work, WfProgress *progress, GError **error);

  /* Runs on the main thread afterwards. @error is NULL after success. */
  void (*done) (gpointer owner, gpointer work, const GError *error);
  GDestroyNotify free_work;

  /* For work that writes a file: once started, only wf_job_interrupt() stops it. */
  gboolean finishes_unwanted;
} WfJobOps;

WfJob *wf_job_new (const WfJobOps *ops, gpointer owner);
WfJob *wf_job_ref (WfJob *self);
void wf_job_unref (WfJob *self);

/* Cancels the work and drops the owner's reference. */
void wf_job_close (WfJob *self);

/* Takes @work. */
void wf_job_submit (WfJob *self, gpointer work);

/* Runs @work on this thread, for work too small to be worth a worker. */
void wf_job_run_now (WfJob *self, gpointer work);

void wf_job_cancel (WfJob *self);

/* Cancels, and tells the owner so with G_IO_ERROR_CANCELLED and no work. */
void wf_job_give_up (WfJob *self);

/* Asks the running work to stop. It may be too late, so the owner is told how it really ended. */
void wf_job_interrupt (WfJob *self);

gboolean wf_job_is_busy (const WfJob *self);
double wf_job_get_progress (const WfJob *self);
