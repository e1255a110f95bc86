#pragma once

/* Compresses and decompresses gzip in memory, with GLib's zlib converters. */

#include <glib.h>

GBytes *wf_gzip (const GString *content);

/* What gzipped @bytes hold, or @bytes themselves if they are not gzipped. Content beyond @max_size is refused
 * before any of it is kept. */
GBytes *wf_gunzip (GBytes *bytes, gsize max_size, GError **error);

/* The same for a sample from the start of a file. It never fails, and gives as much as can be decompressed up
 * to about @max_size. */
GBytes *wf_gunzip_start (GBytes *bytes, gsize max_size);
