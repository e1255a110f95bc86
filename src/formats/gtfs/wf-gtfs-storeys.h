#pragma once

#include "formats/gtfs/wf-gtfs-feed.h"

/* Sets the `storey` of each of @stops, which all have `pathways`. Returns how many had to be guessed. */
guint wf_gtfs_find_storeys (const GPtrArray *stops);
