#pragma once

#include "app/wf-picture-loader.h"

/* Shows the pages of a PDF or TIFF one at a time, and calls @ready for the one that is taken. */
void wf_page_chooser_run (GtkWindow *parent, const char *path, int n_pages, WfPictureFunc ready,
                          gpointer owner);
