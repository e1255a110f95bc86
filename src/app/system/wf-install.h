#pragma once

#include <gio/gio.h>

/* What comes with the program, found from where the program itself is: in a build folder or under any prefix.
 */

/* Lent for the life of the program. */
GSettings *wf_install_get_settings (void);

/* NULL if the samples are not there. */
char *wf_install_find_sample (const char *name);
gboolean wf_install_is_sample (const char *path);

/* The page that the manual opens on, or NULL. */
char *wf_install_find_help (void);
