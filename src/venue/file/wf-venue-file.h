#pragma once

/* Loads and saves the venue file, and states its limits. docs/venue-file.md describes the format. */

#include "base/wf-progress.h"
#include "venue/model/wf-venue.h"

#define WF_VENUE_FORMAT "wayfinder-venue"
#define WF_VENUE_VERSION 2 /* The latest. A venue is written in the first version that has all its keys. */
#define WF_VENUE_SUFFIX ".venue.json"

#define WF_VENUE_MAX_BYTES ((gsize) 2 << 30)
#define WF_VENUE_MAX_ITEMS 20000000
#define WF_VENUE_MAX_FLOORS 10000
#define WF_VENUE_MAX_ITEM_BYTES (16 << 20)
#define WF_VENUE_MAX_NAMES 1000 /* The keys, the tags or the aliases of one item. */

/* An error reads "FILE: line 12: node 7: the cause". @warning, if given, gets NULL or one sentence that names
 * the keys which were not understood and are kept. */
WfVenue *wf_venue_load (const char *path, char **warning, WfProgress *progress, GError **error);

/* The same for bytes, whose picture paths start from the absolute @folder. An error starts at "line". */
WfVenue *wf_venue_read (GBytes *bytes, const char *folder, char **warning, WfProgress *progress,
                        GError **error);

/* With picture paths relative to the absolute @folder, or absolute when that is NULL. */
GBytes *wf_venue_write (const WfVenue *venue, const char *folder);

/* Refuses a venue beyond the limits, which could not be opened again. A cancelled save leaves the file as it
 * was. */
gboolean wf_venue_save (const WfVenue *venue, const char *path, WfProgress *progress, GError **error);

/* Whether @path is the file at @venue_path, which may be NULL, or one of the venue's pictures. */
gboolean wf_venue_uses_file (const WfVenue *venue, const char *venue_path, const char *path);
