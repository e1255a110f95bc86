#pragma once

#include "check/network/wf-inventory.h"
#include "check/problems/wf-problem.h"
#include "privacy/wf-public-nodes.h"

/* The leading set of nodes that can all reach each other under some rules, and how the rest stand to it. */

typedef enum {
  WF_CONNECTION_NONE = 0,
  WF_CONNECTION_IN = 1 << WF_ALONG_ARROWS,    /* One can come here from the main component. */
  WF_CONNECTION_OUT = 1 << WF_AGAINST_ARROWS, /* One can go from here to the main component. */
  WF_CONNECTION_BOTH = WF_CONNECTION_IN | WF_CONNECTION_OUT,
} WfConnection;

typedef struct {
  WfRequest request;
  gboolean without_lifts;

  /* The set with most places leads, and then that with most nodes. With this, having an entrance comes before
   * those, and next having a place at ground level. */
  gboolean from_the_street;

  /* With this, each zone that is not hidden has a leading set of its own, and the main component is all of
   * them. */
  const WfPublicNodes *public_nodes;
} WfComponentRules;

typedef struct {
  guint32 root;       /* Its first node; WF_NO_VERTEX if the venue has none. */
  guint8 *connection; /* By node: WfConnection. */
} WfMainComponent;

/* Places that lack a way to or from a main component for one and the same cause. The arrays are of WfId. */
typedef struct {
  WfConnection connection;
  GArray *places;
  GArray *nodes;  /* Those around them that are no better off. */
  GArray *border; /* The links from those nodes to others. */
} WfPocket;

/* It is a part of @within, if that is given. */
WfMainComponent *wf_main_component_new (const WfInventory *inventory, const WfComponentRules *rules,
                                        const WfMainComponent *within);

/* The main component round given @roots, of which @root leads, in a graph on the nodes. */
WfMainComponent *wf_main_component_new_at (const WfDigraph *graph, guint32 root, WfVertices roots);
void wf_main_component_free (WfMainComponent *self);

/* By node: one that stands for the nodes that it can reach and be reached from. */
guint32 *wf_main_component_find_parts (const WfInventory *inventory, const WfComponentRules *rules);

/* By any of its access nodes. */
WfConnection wf_main_component_get_connection (const WfMainComponent *self, const WfInventory *inventory,
                                               const WfPlace *place);

/* Whether the place has the ways that it needs: both, or for a door of the venue, the one that it is for. */
gboolean wf_main_component_serves (const WfMainComponent *self, const WfInventory *inventory,
                                   const WfPlace *place);

/* Whether the place lacks a way that it has under @wider. */
static inline gboolean
wf_main_component_loses_connection (const WfMainComponent *self, const WfMainComponent *wider,
                                    const WfInventory *inventory, const WfPlace *place)
{
  return (wf_main_component_get_connection (wider, inventory, place) &
          ~wf_main_component_get_connection (self, inventory, place)) != 0;
}

/* Of WfPocket, for those of @places, which have access nodes, that lack a way. */
GPtrArray *wf_main_component_find_pockets (const WfMainComponent *self, const WfInventory *inventory,
                                           const GPtrArray *places);

/* Makes the pocket's items those of @problem, and looks at them. */
void wf_pocket_fill_problem (const WfPocket *self, const WfVenue *venue, WfProblem *problem);
const WfPlace *wf_pocket_get_first_place (const WfPocket *self, const WfVenue *venue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfMainComponent, wf_main_component_free)
