#pragma once

/* The window as the file commands see it. WfWindow implements this interface, so that opening, saving,
 * publishing and the rest need not know the window, and the window holds none of their state. */

#include "app/dialogs/wf-picture-loader.h"
#include "app/editor/wf-editor.h"
#include "app/files/wf-draft.h"
#include "app/widgets/wf-busy.h"
#include "app/widgets/wf-toaster.h"

#define WF_TYPE_HOST (wf_host_get_type ())
G_DECLARE_INTERFACE (WfHost, wf_host, WF, HOST, GtkWindow)

struct _WfHostInterface {
  GTypeInterface parent_interface;

  WfEditor *(*get_editor) (WfHost *self);
  void (*set_editor) (WfHost *self, WfEditor *editor, WfDraft *draft);
  void (*welcome) (WfHost *self);
  void (*show_problems) (WfHost *self);
  void (*focus_canvas) (WfHost *self);
  WfBusy *(*get_busy) (WfHost *self);
  WfToaster *(*get_toaster) (WfHost *self);
  WfPictureLoader *(*get_picture_loader) (WfHost *self);
  WfHost *(*open_another) (WfHost *self);
};

/* NULL until the window has a venue. */
WfEditor *wf_host_get_editor (WfHost *self);

/* Shows @editor, and discards the old one's draft. @draft is the one that @editor was recovered from, or
 * NULL. */
void wf_host_set_editor (WfHost *self, WfEditor *editor, WfDraft *draft);

/* Shows the welcome screen, unless there is something to show already. */
void wf_host_welcome (WfHost *self);

/* Shows the Problems panel. */
void wf_host_show_problems (WfHost *self);

/* This also applies whatever is being typed in a field. */
void wf_host_focus_canvas (WfHost *self);

WfPictureLoader *wf_host_get_picture_loader (WfHost *self);

/* A new empty window, not yet presented. */
WfHost *wf_host_open_another (WfHost *self);

/* A command's own state for this window, under a static @key. It is zeroed at first, and freed with
 * @free_state. */
gpointer wf_host_get_state (WfHost *self, const char *key, gsize size, GDestroyNotify free_state);

/* The window's one job with these @ops, which it makes when first asked. The job's owner is the host. */
WfJob *wf_host_get_job (WfHost *self, const WfJobOps *ops);

/* Submits @work to that job, and shows @text if it takes long. */
void wf_host_submit (WfHost *self, const WfJobOps *ops, gpointer work, const char *text);

/* For the window's dispose: closes the jobs, and frees the commands' state. */
void wf_host_clear (WfHost *self);

void wf_host_toast (WfHost *self, const char *text);

/* Says that a file is written, with any @notes on it, and offers to open it. */
void wf_host_offer_file (WfHost *self, const char *text, const char *path, const GPtrArray *notes);

/* The file that choosers should start beside, or NULL. */
const char *wf_host_get_nearby_file (WfHost *self);
