#pragma once

#include "app/dialogs/wf-picture-loader.h"
#include "app/files/wf-autosave.h"
#include "app/widgets/wf-toaster.h"
#include "app/window/wf-window.h"
#include "app/window/wf-workspace.h"

/* What to do once the open venue is safe to let go. */
typedef void (*WfContinuationFunc) (WfWindow *self, gpointer data);

typedef struct {
  WfContinuationFunc func;
  gpointer data;
  GDestroyNotify free_data;
  gboolean reloads; /* It opens the venue's own file again, so saving to that is no answer. */
} WfContinuation;

struct _WfWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  AdwToastOverlay *toasts;
  AdwBin *content;
  WfBusy *busy;
  GtkWidget *start_controls;
  GtkWidget *end_controls;
  GtkToggleButton *sidebar_button;
  GtkToggleButton *inspector_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;

  WfEditor *editor; /* NULL on the welcome page, like the next two. */
  WfWorkspace *workspace;
  WfAutosave *autosave;

  WfToaster *toaster;
  WfPictureLoader *picture_loader;
  WfJob *opening;
  WfJob *saving;
  WfJob *exporting;
  WfJob *recovering;
  WfJob *importing;
  WfJob *printing;
  WfJob *publishing;
  WfJob *signing;
  GPtrArray *abandoned; /* The drafts that are yet to be offered. */
  char *next_save;      /* The path of a save that waits for the one under way; "" for that one's own. */
  WfContinuation then;
};

/* wf-window.c */

/* Lets go of the old editor's work. @draft is the one that @editor was recovered from, or NULL. */
void wf_window_set_editor (WfWindow *self, WfEditor *editor, WfDraft *draft);
void wf_window_toast (WfWindow *self, const char *text, gboolean undoable);

/* Says that a file is written, with any @notes on it, and offers to open it. */
void wf_window_offer_file (WfWindow *self, const char *text, const char *path, const GPtrArray *notes);

/* The file that choosers should start beside, or NULL. */
const char *wf_window_get_nearby_file (WfWindow *self);

/* wf-window-memory.c */

void wf_window_recall_layout (WfWindow *self);
void wf_window_recall_panel (WfWindow *self);
void wf_window_remember_layout (WfWindow *self);

/* wf-window-open.c */
extern const WfJobOps wf_window_opening_ops;
void wf_window_choose_picture (WfWindow *self);
void wf_window_choose_file (WfWindow *self);
void wf_window_reload (WfWindow *self);

/* wf-window-save.c */
extern const WfJobOps wf_window_saving_ops;
void wf_window_save (WfWindow *self);
void wf_window_save_as (WfWindow *self);

/* Runs @then at once if nothing is unsaved, and otherwise once the user has saved or discarded it. */
void wf_window_guard_unsaved (WfWindow *self, WfContinuation then);
void wf_window_forget_then (WfWindow *self);

/* The editor's title as a file name, with @suffix. */
char *wf_window_suggest_name (WfWindow *self, const char *suffix);

/* wf-window-export.c */
extern const WfJobOps wf_window_exporting_ops;
void wf_window_export (WfWindow *self);

/* Refuses, under @heading, to write over any venue, or a picture of this one. */
gboolean wf_window_check_output (WfWindow *self, const char *path, const char *heading);

/* wf-window-recover.c */
extern const WfJobOps wf_window_recovering_ops;

/* wf-window-import.c */
typedef enum {
  WF_IMPORT_AS_NEW,
  WF_IMPORT_INTO_OPEN,
} WfImportMode;

extern const WfJobOps wf_window_importing_ops;
void wf_window_import (WfWindow *self, const char *path, WfImportMode way);
void wf_window_choose_import (WfWindow *self);

/* wf-window-print.c */
extern const WfJobOps wf_window_printing_ops;
void wf_window_print (WfWindow *self);

/* wf-window-publish.c */
extern const WfJobOps wf_window_publishing_ops;
void wf_window_publish (WfWindow *self);

/* wf-window-signs.c */
extern const WfJobOps wf_window_signing_ops;
void wf_window_print_signs (WfWindow *self);
