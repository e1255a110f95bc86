#pragma once

/* Finds, makes and changes the connectors between floors.
 *
 * A connector is a lift, a staircase or the like: the links of one kind between floors that hang together,
 * with their nodes. */

#include "venue/model/wf-item-set.h"

typedef enum {
  WF_TRAVEL_BOTH_WAYS,
  WF_TRAVEL_UP,
  WF_TRAVEL_DOWN,
} WfTravel;

typedef struct {
  WfKind kind;
  WfTravel travel;
  WfIds floors;
  gboolean links_to_paths; /* Whether a node that has to be made is linked to the nearest path. */
  double reach;     /* How near, in units of the first node's floor, a node must be to be used instead. */
  const char *name; /* Empty for none, or NULL to leave it as it is. */
} WfConnectorSpec;

/* Any link from @node to another floor, or NULL. */
const WfLink *wf_connector_find_link (const WfVenue *venue, WfId node);

WfTravel wf_connector_get_travel (const WfVenue *venue, const WfLink *link);

/* The nodes and links of the connector of @kind at @node; only that node if there is none. */
WfItemSet *wf_connector_list (const WfVenue *venue, WfId node, WfKind kind);

/* The WfIds of its nodes, from the bottom up. */
GArray *wf_connector_list_landings (const WfVenue *venue, const WfItemSet *connector);

/* If a place names @node as a landing of @kind: the place on @floor that names the same connector. Else NULL.
 */
const WfPlace *wf_connector_match_landing (const WfVenue *venue, WfId node, WfKind kind, WfId floor);

/* Makes or changes the connector at @node so that it serves just the given floors, at those places or else
 * straight above and below. A lift links every pair of them, and anything else each to the next. */
void wf_connector_set (WfVenue *venue, WfId node, const WfConnectorSpec *spec);
