#pragma once

#include "check/network/wf-main-component.h"

/* Which places would lose their step-free route with which lift. A lift goes by the rank of its first link.
 */
typedef struct WfLiftReliance WfLiftReliance;

/* By link: its lift, or WF_NO_VERTEX for a link of another kind. */
guint32 *wf_find_lifts (const WfInventory *inventory);

/* For those of @places that have a route to and from @main_component, which was made by @rules. */
WfLiftReliance *wf_lift_reliance_new (const WfInventory *inventory, const guint32 *lifts,
                                      const WfComponentRules *rules, const WfMainComponent *main_component,
                                      const GPtrArray *places);
void wf_lift_reliance_free (WfLiftReliance *self);

gboolean wf_lift_reliance_is_needed (const WfLiftReliance *self, guint32 lift);

/* Appends the WfIds of the places that need the lift. */
void wf_lift_reliance_list_places (const WfLiftReliance *self, guint32 lift, GArray *places);
