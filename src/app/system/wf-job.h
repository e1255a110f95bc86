#pragma once

#include "base/wf-progress.h"

/* One kind of slow work, done on another thread. A new request cancels the one that it replaces, whose answer
 * is never delivered. Requests of one job run one at a time, in order. */
typedef struct WfJob WfJob;

typedef struct {
  /* On the worker. It may keep its answer in @work. */
  gboolean (*run) (gpointer work, WfProgress *progress, GError **error);

  /* On the main thread. @error is NULL after success. */
  void (*done) (gpointer owner, gpointer work, const GError *error);
  GDestroyNotify free_work;

  /* For work that writes a file: once started, only wf_job_interrupt() stops it. */
  gboolean finishes_unwanted;
} WfJobOps;

WfJob *wf_job_new (const WfJobOps *ops, gpointer owner);
WfJob *wf_job_ref (WfJob *self);
void wf_job_unref (WfJob *self);

/* For the owner: cancels, and drops its reference. */
void wf_job_close (WfJob *self);

/* Takes @work. */
void wf_job_submit (WfJob *self, gpointer work);

/* The same here and now, for work too small to be worth a thread. */
void wf_job_run_now (WfJob *self, gpointer work);

void wf_job_cancel (WfJob *self);

/* Cancels, and tells the owner so with G_IO_ERROR_CANCELLED and no work. */
void wf_job_give_up (WfJob *self);

/* Asks the running work to stop. It may be too late, so the owner is told how it really ended. */
void wf_job_interrupt (WfJob *self);

gboolean wf_job_is_busy (const WfJob *self);
double wf_job_get_progress (const WfJob *self);
