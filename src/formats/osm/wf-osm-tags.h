#pragma once

#include "formats/osm/wf-osm-map.h"

/* What OpenStreetMap's tags mean to someone on foot. */

typedef struct {
  const char *value; /* Of `access` or `foot`. */
  const char *tag;
  gboolean is_avoided;
} WfOsmAccess;

typedef enum {
  WF_OSM_BOTH_WAYS,
  WF_OSM_FORWARD,
  WF_OSM_BACKWARD,
} WfOsmDirection;

/* NULL if anyone may pass. */
const WfOsmAccess *wf_osm_get_access (const WfOsmElement *element);

/* The one that is imported as @tag, or NULL. */
const WfOsmAccess *wf_osm_find_access (const char *tag);

/* Whether it is a highway, a platform or the like, walkable or not. */
gboolean wf_osm_is_path (const WfOsmElement *element);

/* NULL for a path that can be walked; otherwise a phrase for wf_import_skip(). */
const char *wf_osm_explain_unwalkable (const WfOsmElement *path);

/* Whether the path is the edge of open ground. */
gboolean wf_osm_is_open_ground (const WfOsmElement *path);

gboolean wf_osm_is_lift (const WfOsmElement *element);
gboolean wf_osm_is_platform (const WfOsmElement *element);
gboolean wf_osm_is_door (const WfOsmElement *node);

WfKind wf_osm_get_kind (const WfOsmElement *path);
WfOsmDirection wf_osm_get_direction (const WfOsmElement *path);
WfStepFree wf_osm_get_step_free (const WfOsmElement *element);

/* Above 0 if the way climbs, below if it descends. */
double wf_osm_get_incline (const WfOsmElement *way);

/* In metres, or NAN. */
double wf_osm_get_width (const WfOsmElement *way);

/* One of Wayfinder's own, or else the value of the tag that says what it is; or NULL. */
const char *wf_osm_get_category (const WfOsmElement *element);

/* A tag that is imported as @category. */
WfOsmTag wf_osm_tag_category (const char *category);
