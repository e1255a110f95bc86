#pragma once

/* Shows the dialog that a tool or a command has asked for. A new kind of dialog is a case here. */

#include <gtk/gtk.h>

#include "app/dialogs/wf-picture-loader.h"
#include "app/editor/wf-editor.h"

void wf_editor_dialogs_answer (GtkWindow *parent, WfPictureLoader *loader, WfEditor *editor,
                               const WfDialogRequest *request);
