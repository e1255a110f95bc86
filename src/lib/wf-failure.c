/* WfFailure, the library's public error type. */

#include "base/wf-error.h"
#include "lib/wf-lib-private.h"

struct WfFailure {
  WfFailureCode code;
  char *message;
  const char *reason;
};

void
wf_failure_set (WfFailure **failure, WfFailureCode code, const char *message, const char *reason)
{
  if (failure != NULL)
    *failure = g_memdup2 (&(WfFailure){ code, g_strdup (message), reason }, sizeof (WfFailure));
}

void
wf_failure_set_from_error (WfFailure **failure, const GError *error)
{
  const WfFailureCode code = g_error_matches (error, WF_ERROR, WF_ERROR_NOT_FOUND)   ? WF_FAILURE_NOT_FOUND
                             : g_error_matches (error, WF_ERROR, WF_ERROR_AMBIGUOUS) ? WF_FAILURE_AMBIGUOUS
                                                                                     : WF_FAILURE_INVALID;

  wf_failure_set (failure, code, error->message, NULL);
}

WfFailureCode
wf_failure_get_code (const WfFailure *self)
{
  return self->code;
}

const char *
wf_failure_get_message (const WfFailure *self)
{
  return self->message;
}

const char *
wf_failure_get_reason (const WfFailure *self)
{
  return self->reason;
}

void
wf_failure_free (WfFailure *self)
{
  if (self != NULL)
    g_free (self->message);
  g_free (self);
}
