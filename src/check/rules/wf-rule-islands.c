/* The rule for networks that have no places and are not joined to the rest. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/network/wf-near-miss.h"
#include "check/rules/wf-rules.h"

static gboolean
starts_island (const WfChecker *self, guint32 node)
{
  const WfInventory *inventory = self->inventory;

  return inventory->networks[node] == node && !wf_inventory_touches_use (self->inventory, node) &&
         self->is_joined[wf_inventory_get_rank (inventory, WF_ITEM_FLOOR, inventory->nodes[node]->floor)];
}

/* The narrowest small gap between @nodes and a network that is in use. */
static gboolean
find_gap (WfInventory *inventory, const GArray *nodes, WfNearMiss *best)
{
  g_autoptr (GArray) nearby = WF_ARRAY_NEW (guint32);

  *best = (WfNearMiss){ .width = INFINITY };
  for (guint i = 0; i < nodes->len && wf_inventory_can_go_on (inventory); i++) {
    const guint32 rank = wf_inventory_get_rank (inventory, WF_ITEM_NODE, g_array_index (nodes, WfId, i));
    const WfNode *node = inventory->nodes[rank];
    const double limit = wf_inventory_get_tolerances (inventory, node->floor)->island_gap;

    wf_inventory_list_links (inventory, node->floor, wf_box_around (node->at, limit), nearby);
    WF_ARRAY_FOREACH (const guint32, link, nearby) {
      const WfNearMiss gap = wf_near_miss_measure (inventory, rank, *link);

      if (wf_inventory_is_in_use (inventory, inventory->ends[*link].tail) && gap.width <= limit &&
          gap.width < best->width)
        *best = gap;
    }
  }
  return isfinite (best->width);
}

static void
describe (const WfChecker *self, WfProblem *problem)
{
  WfNearMiss gap;

  if (find_gap (self->inventory, problem->nodes, &gap))
    wf_near_miss_offer_join (&gap, self->inventory, problem);
  else
    problem->fix = WF_FIX_DELETE;
  wf_problem_frame_items (problem, self->inventory->venue);
  if (problem->nodes->len == 1)
    wf_findings_tell_where (self->findings, problem, _ ("A node is not linked to anything"));
  else
    wf_findings_tell_where (
        self->findings, problem,
        g_dngettext (GETTEXT_PACKAGE, "An island of %u node is not joined to the other paths",
                     "An island of %u nodes is not joined to the other paths", problem->nodes->len),
        problem->nodes->len);
}

void
wf_check_islands (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  g_autofree WfProblem **problems = g_new0 (WfProblem *, inventory->n_nodes + 1); /* By network. */

  for (guint32 node = 0; node < inventory->n_nodes; node++) {
    if (starts_island (self, node))
      problems[node] = wf_findings_add (self->findings, WF_CODE_ISLAND, "%d", inventory->nodes[node]->id);
    if (problems[inventory->networks[node]] != NULL &&
        !wf_area_expansion_made (inventory->expansion, WF_ITEM_NODE, inventory->nodes[node]->id))
      g_array_append_val (problems[inventory->networks[node]]->nodes, inventory->nodes[node]->id);
  }
  for (guint i = 0; i < inventory->n_links; i++) {
    const WfProblem *problem = problems[inventory->networks[inventory->ends[i].tail]];

    if (problem != NULL)
      g_array_append_val (problem->links, inventory->links[i]->id);
  }
  for (guint32 node = 0; node < inventory->n_nodes; node++) {
    if (problems[node] != NULL)
      describe (self, problems[node]);
  }
}
