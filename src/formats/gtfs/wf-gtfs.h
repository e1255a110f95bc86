#pragma once

/* What the reader and the writer of GTFS agree on. */

#include "formats/context/wf-export.h"
#include "formats/context/wf-import.h"

typedef enum {
  WF_GTFS_PLATFORM,
  WF_GTFS_STATION,
  WF_GTFS_ENTRANCE,
  WF_GTFS_GENERIC_NODE,
  WF_GTFS_BOARDING_AREA,
} WfGtfsLocation;

typedef enum {
  WF_GTFS_WALKWAY = 1,
  WF_GTFS_STAIRS,
  WF_GTFS_MOVING_WALKWAY,
  WF_GTFS_ESCALATOR,
  WF_GTFS_LIFT,
  WF_GTFS_FARE_GATE,
  WF_GTFS_EXIT_GATE,
} WfGtfsMode;

typedef enum {
  WF_GTFS_WHEELCHAIR_UNKNOWN,
  WF_GTFS_WHEELCHAIR_YES,
  WF_GTFS_WHEELCHAIR_NO,
} WfGtfsWheelchair;

#define WF_GTFS_STOPS_FILE "stops.txt"
#define WF_GTFS_PATHWAYS_FILE "pathways.txt"
#define WF_GTFS_LEVELS_FILE "levels.txt"

/* The specification's own estimate. */
#define WF_GTFS_STAIRS_PER_STOREY 15

/* Our own columns of stops.txt, for the places that GTFS has no word for. */
#define WF_GTFS_PLACE_COLUMN "wayfinder_place"
#define WF_GTFS_CATEGORY_COLUMN "wayfinder_category"

/* And of pathways.txt, for a ramp with no slope, and a change of level with no steps. */
#define WF_GTFS_KIND_COLUMN "wayfinder_kind"
#define WF_GTFS_STEP_FREE_COLUMN "wayfinder_step_free"

/* Keys of an item's `properties`. The signs are also columns of pathways.txt. */
#define WF_GTFS_ID_KEY "gtfs_id"
#define WF_GTFS_ORIGINAL_KEY "gtfs"
#define WF_GTFS_SIGN_KEY "signposted_as"
#define WF_GTFS_REVERSE_SIGN_KEY "reversed_signposted_as"

gboolean wf_gtfs_read (WfImport *import, GError **error);
void wf_gtfs_write (WfExport *export);
