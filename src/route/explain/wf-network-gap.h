#pragma once

#include "route/search/wf-terminals.h"

/* Where two networks come closest on one floor, measured from a node of one to a node or link of the other;
 * or where their links cross. */
typedef struct {
  WfId floor; /* WF_NO_ID if they share none. */
  WfPoint sides[2];
  double metres;
  gboolean crossed; /* A link of each passes through the point, and neither has a node there. */
} WfNetworkGap;

/* Between all that any links join to @starts and all that they join to @ends, which are of WfTerminal. If it
 * is cancelled, the answer means nothing. */
WfNetworkGap wf_network_gap_find (const WfVenue *venue, const GArray *starts, const GArray *ends,
                                  const WfProgress *progress);
