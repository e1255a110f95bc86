#pragma once

#include "route/wf-terminals.h"

/* Where two networks come closest on one floor, measured from a node of one to a node or link of the other.
 */
typedef struct {
  WfId floor; /* WF_NO_ID if they share none. */
  WfPoint sides[2];
  double metres;
} WfGap;

/* Between all that any links join to @starts and all that they join to @ends, which are of WfTerminal. */
WfGap wf_gap_find (const WfVenue *venue, const GArray *starts, const GArray *ends);
