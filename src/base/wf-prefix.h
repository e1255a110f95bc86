#pragma once

#include <glib.h>

/* The programs find their data from where they are, so an installation may be moved. */

/* The folder that has @file: @when_built under the build folder, or else @when_installed under `share`. NULL
 * if neither does. */
char *wf_prefix_find_folder (const char *when_built, const char *when_installed, const char *file);

/* Takes up the user's locale, and the translations that were installed with the program. */
void wf_prefix_start_locale (void);
