#pragma once

/* Makes named places of a feed's entrances and platforms. */

#include "formats/gtfs/wf-gtfs-feed.h"

/* Adds the entrances and platforms among @stops, which are nodes of @venue already, as places with distinct
 * names. With @names_stations, each name says which station it is in. */
void wf_gtfs_add_places (WfVenue *venue, const GPtrArray *stops, gboolean names_stations);
