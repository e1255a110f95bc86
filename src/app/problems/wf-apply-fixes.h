#pragma once

/* Applies the checker's fixes, each time as one undo step, and says what was done. */

#include "app/editor/wf-editor.h"
#include "check/wf-check.h"

typedef struct WfFixApplier WfFixApplier;

WfFixApplier *wf_fix_applier_new (WfEditor *editor);
void wf_fix_applier_free (WfFixApplier *self);

/* @problem was found in the venue as it now is. */
void wf_fix_applier_fix (WfFixApplier *self, const WfProblem *problem);

/* Applies @fix to up to @limit problems that have @code, a static string, in the background. */
void wf_fix_applier_fix_all (WfFixApplier *self, const char *code, WfFix fix, guint limit);
