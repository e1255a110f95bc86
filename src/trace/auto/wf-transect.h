#pragma once

/* A transect measures what lies under a straight line on the walkable grid. Bridging and straightening use it
 * to judge whether a path could run there. Positions and lengths are in cells. */

#include "trace/pixels/wf-walkable.h"

typedef struct {
  double blocked;      /* The length over blocked cells. */
  double background;   /* The part of that length which is background. The rest is occluded. */
  gboolean forbidden;  /* The line crosses a forbidden cell, or leaves the grid. */
  double clear;        /* The length before the first blocked cell. */
  double longest_gap;  /* The longest part of the blocked length that is in one piece. */
  gboolean is_striped; /* It crosses the lines of planks or steps, which count as no background. */
} WfTransect;

WfTransect wf_transect_measure (const WfWalkable *grid, WfPoint from, WfPoint to);

/* Whether too much background shows for a path to be hidden there. Some is allowed, since a little shows
 * beside any label. */
static inline gboolean
wf_transect_is_bare (WfTransect transect)
{
  return transect.background > 1 + 0.3 * transect.blocked;
}
