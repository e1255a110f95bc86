#pragma once

/* Chooses the main strongly connected component of a network under some rules, and finds how every other node
 * is connected to it. */

#include "check/network/wf-inventory.h"
#include "check/problems/wf-problem.h"
#include "privacy/wf-public-nodes.h"

typedef enum {
  WF_CONNECTION_NONE = 0,
  WF_CONNECTION_IN = 1 << WF_ALONG_ARROWS,    /* The node can be reached from the main component. */
  WF_CONNECTION_OUT = 1 << WF_AGAINST_ARROWS, /* The main component can be reached from the node. */
  WF_CONNECTION_BOTH = WF_CONNECTION_IN | WF_CONNECTION_OUT,
} WfConnection;

typedef struct {
  WfRequest request;
  gboolean without_lifts;

  /* The component with most places is chosen, and then that with most nodes. With this flag, having an
   * entrance counts first, and having a place at ground level second. */
  gboolean from_the_street;

  /* If this is set, one component is chosen in each zone that is not hidden, and together they are the main
   * component. */
  const WfPublicNodes *public_nodes;
} WfComponentRules;

typedef struct {
  guint32 root;       /* Its first node; WF_NO_VERTEX if the venue has none. */
  guint8 *connection; /* By node: WfConnection. */
} WfMainComponent;

/* Places that lack a route to or from the main component for the same cause. The arrays are of WfId. */
typedef struct {
  WfConnection connection;
  GArray *places;
  GArray *nodes;  /* The nodes joined to them that have the same connection. */
  GArray *border; /* The links from those nodes to others. */
} WfPocket;

/* If @within is given, the component is chosen among the nodes of that one. */
WfMainComponent *wf_main_component_new (const WfInventory *inventory, const WfComponentRules *rules,
                                        const WfMainComponent *within);

/* Takes the components of @roots as the main one. @root is the best of them, and @graph's vertices are the
 * nodes. */
WfMainComponent *wf_main_component_new_at (const WfDigraph *graph, guint32 root, WfVertices roots);
void wf_main_component_free (WfMainComponent *self);

/* By node: a representative of its strongly connected component. */
guint32 *wf_main_component_find_parts (const WfInventory *inventory, const WfComponentRules *rules);

/* The union of the connections of its access nodes. */
WfConnection wf_main_component_get_connection (const WfMainComponent *self, const WfInventory *inventory,
                                               const WfPlace *place);

/* Whether the place is connected in both directions, or is an entrance or exit and connected in the one that
 * it needs. */
gboolean wf_main_component_serves (const WfMainComponent *self, const WfInventory *inventory,
                                   const WfPlace *place);

/* Whether the place lacks a direction of connection that it has under @wider. */
static inline gboolean
wf_main_component_loses_connection (const WfMainComponent *self, const WfMainComponent *wider,
                                    const WfInventory *inventory, const WfPlace *place)
{
  return (wf_main_component_get_connection (wider, inventory, place) &
          ~wf_main_component_get_connection (self, inventory, place)) != 0;
}

/* Groups into WfPockets those of @places that are not connected in both directions. All must have access
 * nodes. */
GPtrArray *wf_main_component_find_pockets (const WfMainComponent *self, const WfInventory *inventory,
                                           const GPtrArray *places);

/* Adds the pocket's items to @problem, and sets its floor and box to show them. */
void wf_pocket_fill_problem (const WfPocket *self, const WfVenue *venue, WfProblem *problem);
const WfPlace *wf_pocket_get_first_place (const WfPocket *self, const WfVenue *venue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfMainComponent, wf_main_component_free)
