#pragma once

/* Finds out what was published to a folder, from the manifest there. */

#include <glib.h>

/* The set of the ids of the site's places. NULL if @folder has no index, or no manifest that goes with it. */
GHashTable *wf_site_read_places (const char *folder);
