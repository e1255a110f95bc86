#pragma once

#include "trace/pixels/wf-walkable.h"

/* What lies under a straight line, as lengths. */
typedef struct {
  double blocked;
  double background; /* The part of that which nothing covers. */
  gboolean forbidden;
} WfTransect;

WfTransect wf_transect_measure (const WfWalkable *grid, WfPoint from, WfPoint to);

/* A little ground is seen beside any label. */
static inline gboolean
wf_transect_is_bare (WfTransect transect)
{
  return transect.background > 1 + 0.3 * transect.blocked;
}
