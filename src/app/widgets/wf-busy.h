#pragma once

#include <adwaita.h>

#include "app/system/wf-job.h"

/* Appears when a job takes long enough to notice, with its progress and a way to cancel it. */
#define WF_TYPE_BUSY (wf_busy_get_type ())
G_DECLARE_FINAL_TYPE (WfBusy, wf_busy, WF, BUSY, AdwBin)

typedef enum {
  WF_BUSY_CANCELLABLE,
  WF_BUSY_INTERRUPTIBLE, /* It writes a file, so its owner must hear whether it did. */
} WfBusyKind;

/* Watches until the job is idle. @self may be NULL. */
void wf_busy_watch (WfBusy *self, WfJob *job, const char *text, WfBusyKind kind);
