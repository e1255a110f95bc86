#pragma once

#include "app/editor/wf-editor.h"
#include "check/wf-check.h"

/* Applies the checker's fixes, each time as one step. */
typedef struct WfMending WfMending;

WfMending *wf_mending_new (WfEditor *editor);
void wf_mending_free (WfMending *self);

/* @problem was found in the venue as it now is. */
void wf_mending_fix (WfMending *self, const WfProblem *problem);

/* Up to @limit with the static @code and with @fix, in the background. */
void wf_mending_fix_all (WfMending *self, const char *code, WfFix fix, guint limit);
