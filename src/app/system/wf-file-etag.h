#pragma once

/* Notices that a file has changed, from its size and modification time. */

#include <glib.h>

/* Text that differs whenever the file has been written or replaced; NULL if there is no file. */
char *wf_file_etag_dup (const char *path);
