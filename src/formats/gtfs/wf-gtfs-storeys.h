#pragma once

/* Works out the storey of each stop, also where the feed gives no level. */

#include "formats/gtfs/wf-gtfs-feed.h"

/* Sets the `storey` of each of @stops, which all have `pathways`. Returns how many had to be guessed. */
guint wf_gtfs_find_storeys (const GPtrArray *stops);
