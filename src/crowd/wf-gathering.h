#pragma once

/* Lays out the spots where a crowd stands after arriving, by a flood fill of a hexagonal grid. */

#include "crowd/wf-course.h"

#define WF_SPOT_NEIGHBOURS 6

/* Where one person stands after arriving. */
typedef struct {
  WfPoint at;
  guint32 neighbours[WF_SPOT_NEIGHBOURS]; /* G_MAXUINT32 where there is no spot. */
} WfSpot;

/* Of WfSpot, one for each person, in the order in which they fill: from the destination outwards, off the
 * route and, if there is room, within the part of the floor that the venue uses. */
GArray *wf_gathering_list_spots (const WfCourse *course, guint n_people);
