#include "check/network/wf-step-free.h"

#include "check/network/wf-main-component.h"

GPtrArray *
wf_public_list_without_step_free (const WfPublic *public)
{
  const GPtrArray *places = public->items[WF_ITEM_PLACE];
  g_autoptr (WfInventory) inventory = wf_inventory_new (public->graph->expansion->drawn, NULL);
  g_autoptr (WfPublicNodes) public_nodes = wf_public_nodes_new (inventory->expansion, public->graph->request);
  WfComponentRules rules = { *public->graph->request, .public_nodes = public_nodes };
  g_autoptr (WfMainComponent) open = wf_main_component_new (inventory, &rules, NULL);

  rules.request.step_free = rules.from_the_street = TRUE;

  g_autoptr (WfMainComponent) step_free = wf_main_component_new (inventory, &rules, open);
  GPtrArray *lacking = g_ptr_array_new ();

  for (guint i = 0; i < places->len; i++) {
    const WfPlace *place = places->pdata[i];

    if (!place->step_free || wf_main_component_loses_connection (step_free, open, inventory, place))
      g_ptr_array_add (lacking, (gpointer) place);
  }
  return lacking;
}
