#pragma once

#include <glib.h>

GBytes *wf_gzip (const GString *content);

/* What gzipped @bytes hold, or @bytes themselves if they are not gzipped. Content beyond @max_size is refused
 * before any of it is kept. */
GBytes *wf_gunzip (GBytes *bytes, gsize max_size, GError **error);
