#pragma once

/* Asks which encoding a file is in, and previews its lines in the one that is selected. */

#include <adwaita.h>

/* For the file at @path, or one that goes with it, which holds @content. It responds "import" or "cancel".
 * NULL if the content fits none of the encodings that are offered. */
AdwMessageDialog *wf_encoding_dialog_new (GtkWindow *parent, const char *path, GBytes *content);

/* Its name, for iconv. */
const char *wf_encoding_dialog_get_encoding (AdwMessageDialog *dialog);
