#pragma once

/* The progress and cancellation of slow work, shared between the worker and whoever waits for it, on any
 * threads. Every function accepts NULL. */

#include <gio/gio.h>

typedef struct {
  GCancellable *cancellable; /* Nullable; owned by whoever owns the struct. */
  int permille;
} WfProgress;

void wf_progress_set (WfProgress *self, double fraction);
double wf_progress_get (const WfProgress *self);

GCancellable *wf_progress_get_cancellable (const WfProgress *self);

/* TRUE, with G_IO_ERROR_CANCELLED, once the work should stop. */
gboolean wf_progress_cancelled (const WfProgress *self, GError **error);
