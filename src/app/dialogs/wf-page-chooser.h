#pragma once

/* The dialog that asks which pages of a PDF or TIFF to use. */

#include <gtk/gtk.h>

#include "app/dialogs/wf-picture-use.h"

/* Shows the @pages of a PDF or TIFF, from wf_picture_list_pages(), one at a time, and hands those that are
 * taken to @use. */
void wf_page_chooser_run (GtkWindow *parent, const char *path, GArray *pages, const WfPictureUse *use,
                          gpointer owner);
