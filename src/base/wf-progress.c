#include "base/wf-progress.h"

void
wf_progress_set (WfProgress *self, double fraction)
{
  if (self != NULL)
    g_atomic_int_set (&self->permille, fraction > 0 ? (int) (MIN (fraction, 1) * 1000) : 0);
}

double
wf_progress_get (const WfProgress *self)
{
  return self != NULL ? g_atomic_int_get (&self->permille) / 1000.0 : 0;
}

GCancellable *
wf_progress_get_cancellable (const WfProgress *self)
{
  return self != NULL ? self->cancellable : NULL;
}

gboolean
wf_progress_cancelled (const WfProgress *self, GError **error)
{
  return g_cancellable_set_error_if_cancelled (wf_progress_get_cancellable (self), error);
}
