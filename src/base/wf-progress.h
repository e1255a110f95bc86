#pragma once

#include <gio/gio.h>

/* Shared by slow work and whoever waits for it, on any threads. Every function accepts NULL. */
typedef struct {
  GCancellable *cancellable; /* Nullable; owned by whoever owns the struct. */
  int permille;
} WfProgress;

void wf_progress_set (WfProgress *self, double fraction);
double wf_progress_get (const WfProgress *self);

GCancellable *wf_progress_get_cancellable (const WfProgress *self);

/* TRUE, with G_IO_ERROR_CANCELLED, once the work should stop. */
gboolean wf_progress_cancelled (const WfProgress *self, GError **error);
