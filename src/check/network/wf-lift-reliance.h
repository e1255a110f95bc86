#pragma once

/* Finds which places would lose their step-free route if one lift stopped, from dominator trees. A lift is a
 * connected set of lift links, and is identified by the rank of the first. */

#include "check/network/wf-main-component.h"

typedef struct WfLiftReliance WfLiftReliance;

/* By link: its lift, or WF_NO_VERTEX for a link of another kind. */
guint32 *wf_find_lifts (const WfInventory *inventory);

/* Considers only those of @places that have a route to and from @main_component, which was made with
 * @rules. */
WfLiftReliance *wf_lift_reliance_new (const WfInventory *inventory, const guint32 *lifts,
                                      const WfComponentRules *rules, const WfMainComponent *main_component,
                                      const GPtrArray *places);
void wf_lift_reliance_free (WfLiftReliance *self);

gboolean wf_lift_reliance_is_needed (const WfLiftReliance *self, guint32 lift);

/* Appends the WfIds of the places that need the lift. */
void wf_lift_reliance_list_places (const WfLiftReliance *self, guint32 lift, GArray *places);
