#pragma once

#include "formats/osm/wf-osm-paths.h"

/* The stages of an import after wf_osm_find_paths(), in their order. @paths are what that found. */

void wf_osm_add_links (WfOsmBuilder *builder, const GArray *paths);
void wf_osm_add_lifts (WfOsmBuilder *builder);

/* Joins stairs, lifts and paths that end inside a square or a platform to its edge. */
void wf_osm_join_open_ground (WfOsmBuilder *builder, const GArray *paths);

/* Puts what gates, kerbs and doors mean on the paths through them. */
void wf_osm_apply_points (WfOsmBuilder *builder);

void wf_osm_add_places (WfOsmBuilder *builder);
