#pragma once

/* Message dialogs, questions and file choosers, set up alike for the whole program. */

#include <adwaita.h>

/* Shows it with the focus on its default response, not on a list or a scroller above. */
void wf_dialog_present (AdwMessageDialog *dialog);

void wf_dialog_tell (GtkWindow *parent, const char *heading, const char *body);

/* The same for an error, unless it is only that the user cancelled. */
void wf_dialog_tell_failure (GtkWindow *parent, const char *heading, const GError *error);

/* The same for a list of sentences. */
void wf_dialog_tell_notes (GtkWindow *parent, const char *heading, const GPtrArray *notes);

/* A modal question with a Cancel response. Add the others, then present it. */
AdwMessageDialog *wf_dialog_new_question (GtkWindow *parent, const char *heading, const char *body);

typedef enum {
  WF_FILES_VENUES = 1 << 0,
  WF_FILES_PICTURES = 1 << 1,
  WF_FILES_IMPORTS = 1 << 2,
} WfFileKinds;

/* @path is NULL if nothing was chosen. */
typedef void (*WfChosenFunc) (gpointer owner, const char *path, GtkFileChooser *chooser);

/* It starts in the folder of @near, a file, if that is not NULL. */
GtkFileChooser *wf_file_chooser_new (GtkWindow *parent, const char *title, GtkFileChooserAction action,
                                     WfFileKinds kinds, const char *near);

/* Shows it and takes it. @chosen is not called once the GObject @owner has gone. */
void wf_file_chooser_run (GtkFileChooser *chooser, WfChosenFunc chosen, gpointer owner);
