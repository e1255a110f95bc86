#include "check/network/wf-near-miss.h"

WfNearMiss
wf_near_miss_measure (const WfInventory *inventory, guint32 node, guint32 link)
{
  const WfPoint at = inventory->nodes[node]->at;
  const WfPoint tail = inventory->nodes[inventory->ends[link].tail]->at;
  const WfPoint head = inventory->nodes[inventory->ends[link].head]->at;
  const double fraction = wf_segment_project (tail, head, at);
  const WfPoint to = wf_point_lerp (
      tail, head, wf_link_takes_junctions (inventory->links[link]) ? fraction : round (fraction));

  return (WfNearMiss){ node, link, to, wf_point_distance (at, to) };
}

void
wf_near_miss_offer_join (const WfNearMiss *self, const WfInventory *inventory, WfProblem *problem)
{
  const WfNode *node = inventory->nodes[self->node];

  problem->fix = WF_FIX_JOIN;
  problem->join.node = node->id;
  problem->join.link = inventory->links[self->link]->id;
  problem->join.at = self->to;
  problem->snap = wf_inventory_get_tolerances (inventory, node->floor)->snap;
  problem->floor = node->floor;
  problem->box = wf_box_spanning (node->at, self->to);
}
