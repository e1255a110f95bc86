#pragma once

/* Finds the paths of a map, and the level of each of their nodes. */

#include "formats/osm/wf-osm-builder.h"

typedef struct {
  const WfOsmElement *way;
  const WfOsmElement *tagged; /* The way itself, or its multipolygon. */
  gboolean has_level;
  WfLevel first, last; /* At its ends. */
  WfMeaning meaning;
} WfOsmPath;

/* Of WfOsmPath. Those of one multipolygon follow each other. The outlines of lifts are not among them. */
GArray *wf_osm_find_paths (WfOsmBuilder *builder);

/* The level of the path's node number @position, which the file must have. */
WfLevel wf_osm_path_get_level (const WfOsmBuilder *builder, const WfOsmPath *path, guint position);

/* Whether it is a lift's node or outline, and no way along which one runs. */
gboolean wf_osm_is_lift_shaft (const WfOsmElement *element);
