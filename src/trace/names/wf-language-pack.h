#pragma once

/* The names of Tesseract's language packs, and of the Debian packages that hold them. */

#include <glib.h>

/* "fra" for the BCP 47 tag "fr-CA". */
char *wf_language_pack_from_tag (const char *tag, GError **error);

/* Sets the error that names the package to install, and returns FALSE. */
gboolean wf_language_pack_fail_missing (const char *pack, GError **error);
