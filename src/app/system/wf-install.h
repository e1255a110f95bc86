#pragma once

/* Finds the settings, samples and manual that come with the program. It looks from where the program itself
 * is, so it works in a build folder and under any prefix. */

#include <gio/gio.h>

/* Lent for the life of the program. */
GSettings *wf_install_get_settings (void);

/* NULL if the samples are not there. */
char *wf_install_find_sample (const char *name);
gboolean wf_install_is_sample (const char *path);

/* The page that the manual opens on, or NULL. */
char *wf_install_find_help (void);
