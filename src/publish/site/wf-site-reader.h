#pragma once

#include <glib.h>

/* The set of the ids of the places on the visitor page in @folder; NULL if no page can be read there. */
GHashTable *wf_site_read_places (const char *folder);
