#pragma once

/* What the writers of the three files share. Stops come first, and add the levels that they are on. */

#include "formats/gtfs/wf-gtfs-original.h"
#include "formats/gtfs/wf-gtfs-table.h"

typedef struct {
  WfExport *export;
  const WfVenue *venue;
  WfGtfsTable *stops, *pathways, *levels;
  GHashTable *stop_ids, *level_ids; /* Sets, which own them. */
  GHashTable *node_stops;           /* From a node's id to its stop's. */
  GHashTable *floor_levels;         /* From a floor's id to the level of the stops that were added to it. */
  GHashTable
      *original_levels; /* From a level's id in the feed that was imported, and its floor, to its id now. */
} WfGtfsWriter;

void wf_gtfs_write_stops (WfGtfsWriter *self);
void wf_gtfs_write_pathways (WfGtfsWriter *self);

/* The id of a stop's level, which is written if need be; NULL if it had none and stays so. @original is that
 * of its node, or NULL, and @rank says whose row in that is meant: 0 for the node's own. */
const char *wf_gtfs_ensure_level (WfGtfsWriter *self, WfId floor, json_object *original, gsize rank);
