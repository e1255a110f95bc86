#pragma once

/* A progress indicator with a Cancel button. It appears only when a job takes long enough to notice. */

#include <adwaita.h>

#include "app/system/wf-job.h"

#define WF_TYPE_BUSY (wf_busy_get_type ())
G_DECLARE_FINAL_TYPE (WfBusy, wf_busy, WF, BUSY, AdwBin)

typedef enum {
  WF_BUSY_CANCELLABLE,
  WF_BUSY_INTERRUPTIBLE, /* The job writes a file, so its owner must hear whether it did. */
} WfBusyKind;

/* Watches the job until it is idle. */
void wf_busy_watch (WfBusy *self, WfJob *job, const char *text, WfBusyKind kind);
