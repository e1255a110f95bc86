#include "check/network/wf-step-free.h"

#include "check/network/wf-main-component.h"

GPtrArray *
wf_public_list_without_step_free (const WfPublic *public)
{
  const GPtrArray *places = public->items[WF_ITEM_PLACE];
  g_autoptr (WfInventory) inventory = wf_inventory_new (public->graph->paving->drawn, NULL);
  g_autoptr (WfExposure) exposure = wf_exposure_new (inventory->paving, public->graph->request);
  WfHubRules rules = { *public->graph->request, .exposure = exposure };
  g_autoptr (WfHub) open = wf_hub_new (inventory, &rules, NULL);

  rules.request.step_free = rules.from_the_street = TRUE;

  g_autoptr (WfHub) step_free = wf_hub_new (inventory, &rules, open);
  GPtrArray *lacking = g_ptr_array_new ();

  for (guint i = 0; i < places->len; i++) {
    const WfPlace *place = places->pdata[i];

    if (!place->step_free || wf_hub_loses_way (step_free, open, inventory, place))
      g_ptr_array_add (lacking, (gpointer) place);
  }
  return lacking;
}
