#pragma once

#include "formats/osm/wf-osm-builder.h"

/* Chooses the paths that places are tied to. Real maps are full of scraps, queues and service roads, so the
 * nearest path is often one that no route could use. */
typedef struct WfOsmTies WfOsmTies;

/* How a node is joined to the largest network of open paths. */
typedef enum {
  WF_OSM_REACHED = 1 << 0,
  WF_OSM_LEFT = 1 << 1,
  WF_OSM_USABLE = WF_OSM_REACHED | WF_OSM_LEFT,
} WfOsmReach;

/* Once all the paths are in the venue. */
WfOsmTies *wf_osm_ties_new (WfOsmBuilder *builder);
void wf_osm_ties_free (WfOsmTies *self);

guint wf_osm_ties_get_reach (const WfOsmTies *self, WfId node);

/* A node on the open path nearest to any of the WfPoint @points, made if need be; or WF_NO_ID if none is
 * near. The largest network comes first, and with @usable_only no other will do. */
WfId wf_osm_ties_make (WfOsmTies *self, WfId floor, const GArray *points, gboolean usable_only);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfOsmTies, wf_osm_ties_free)
