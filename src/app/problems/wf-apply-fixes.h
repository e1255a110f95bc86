#pragma once

#include "app/editor/wf-editor.h"
#include "check/wf-check.h"

/* Applies the checker's fixes, each time as one step. */
typedef struct WfFixApplier WfFixApplier;

WfFixApplier *wf_fix_applier_new (WfEditor *editor);
void wf_fix_applier_free (WfFixApplier *self);

/* @problem was found in the venue as it now is. */
void wf_fix_applier_fix (WfFixApplier *self, const WfProblem *problem);

/* Up to @limit with the static @code and with @fix, in the background. */
void wf_fix_applier_fix_all (WfFixApplier *self, const char *code, WfFix fix, guint limit);
