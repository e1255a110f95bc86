#pragma once

/* Finds the programs' data relative to the running executable, so that an installation may be moved. */

#include <glib.h>

/* The folder that has @file: @when_built under the build folder, or else @when_installed under `share`. NULL
 * if neither does. */
char *wf_prefix_find_folder (const char *when_built, const char *when_installed, const char *file);

/* Sets the user's locale, and the translations that were installed with the program. */
void wf_prefix_start_locale (void);
