#pragma once

/* Finds where two networks that are not joined come closest, to show where a link is missing. */

#include "route/search/wf-terminals.h"

/* The gap is measured on one floor, from a node of one network to a node or link of the other. Where links of
 * the two cross, it is that point. */
typedef struct {
  WfId floor; /* WF_NO_ID if they share none. */
  WfPoint sides[2];
  double metres;
  gboolean crossed; /* A link of each passes through the point, and neither has a node there. */
} WfNetworkGap;

/* The gap between the network of @starts and that of @ends, ignoring tags and directions. Both arrays are of
 * WfTerminal. If it is cancelled, the answer means nothing. */
WfNetworkGap wf_network_gap_find (const WfVenue *venue, const GArray *starts, const GArray *ends,
                                  const WfProgress *progress);
