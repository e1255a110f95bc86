#pragma once

/* Keeps a draft of an editor's venue for as long as it has unsaved changes. */

#include "app/editor/wf-editor.h"
#include "app/files/wf-draft.h"

typedef struct WfAutosave WfAutosave;

/* @draft is the one that the venue was recovered from, or NULL. */
WfAutosave *wf_autosave_new (WfEditor *editor, WfDraft *draft);

/* For when the user has saved the work or let it go. */
void wf_autosave_discard (WfAutosave *self);

/* Leaves the draft, if there still is one. */
void wf_autosave_free (WfAutosave *self);
