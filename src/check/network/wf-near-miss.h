#pragma once

/* Measures the gap between a node and a link that it nearly meets, and offers the fix that closes it. */

#include "check/network/wf-inventory.h"
#include "check/problems/wf-problem.h"

/* From a node to the nearest point at which one could step onto a link of the same floor. */
typedef struct {
  guint32 node, link;
  WfPoint to;
  double width;
} WfNearMiss;

WfNearMiss wf_near_miss_measure (const WfInventory *inventory, guint32 node, guint32 link);

/* Gives @problem the fix that closes the gap, and sets its floor and box to show the gap. */
void wf_near_miss_offer_join (const WfNearMiss *self, const WfInventory *inventory, WfProblem *problem);
