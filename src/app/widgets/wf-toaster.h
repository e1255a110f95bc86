#pragma once

/* Shows one toast at a time; a new message replaces the last. */

#include <adwaita.h>

typedef struct WfToaster WfToaster;

WfToaster *wf_toaster_new (AdwToastOverlay *overlay);
void wf_toaster_free (WfToaster *self);

/* @text is plain. */
void wf_toaster_show (WfToaster *self, const char *text, gboolean undoable);

/* The same with a button that opens @uri in another program. */
void wf_toaster_offer (WfToaster *self, const char *text, const char *uri);

/* Dismisses the toast after a later change, when its text may be untrue and its button would undo something
 * else. */
void wf_toaster_withdraw (WfToaster *self);
