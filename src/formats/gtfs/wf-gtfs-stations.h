#pragma once

/* Lists and finds the stations of a feed, so that one can be imported alone. */

#include "formats/gtfs/wf-gtfs-feed.h"

/* The WfImportParts of the stations that have pathways, by name. NULL if the feed cannot be read. */
GArray *wf_gtfs_list_stations (const char *path, GBytes *bytes, const WfImportOptions *options);

/* The one with this id, or else this name in any case and with or without accents. */
const WfGtfsStop *wf_gtfs_find_station (const WfGtfsFeed *feed, const char *text, GError **error);
