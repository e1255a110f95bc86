#pragma once

#include "trace/pixels/wf-walkable.h"

/* What lies under a straight line, as lengths. */
typedef struct {
  double blocked;
  double ground; /* The part of that which nothing covers. */
  gboolean forbidden;
} WfTerrain;

WfTerrain wf_transect_measure (const WfWalkable *grid, WfPoint from, WfPoint to);

/* A little ground is seen beside any label. */
static inline gboolean
wf_terrain_is_bare (WfTerrain terrain)
{
  return terrain.ground > 1 + 0.3 * terrain.blocked;
}
