#pragma once

/* A site's manifest: a small JSON file that tells the editor which places were published. Browsers do not
 * load it, and it holds nothing that the site does not show.
 *
 *   {"index": "SHA-256 of index.html", "places": ["ID", …]} */

#include <glib.h>

#define WF_SITE_MANIFEST_EXTENSION "json"

/* @places holds the public WfPlaces. */
GBytes *wf_site_manifest_build (GBytes *index, const GPtrArray *places);

/* The set of place ids in @manifest. NULL if it is damaged, or was written for another @index. */
GHashTable *wf_site_manifest_read_places (GBytes *manifest, GBytes *index);
