#pragma once

#include "check/wf-inventory.h"
#include "check/wf-problem.h"
#include "route/wf-request.h"

/* The leading set of nodes that can all reach each other under some rules, and how the rest stand to it. */

typedef enum {
  WF_WAYS_NONE = 0,
  WF_WAYS_IN = 1 << WF_ALONG_ARROWS,    /* One can come here from the hub. */
  WF_WAYS_OUT = 1 << WF_AGAINST_ARROWS, /* One can go from here to the hub. */
  WF_WAYS_BOTH = WF_WAYS_IN | WF_WAYS_OUT,
} WfWays;

typedef struct {
  WfRequest request;
  gboolean without_lifts;

  /* The set with most places leads, and then that with most nodes. With this, having an entrance comes before
   * those, and next having a place at ground level. */
  gboolean from_the_street;
} WfHubRules;

typedef struct {
  guint32 root; /* Its first node; WF_NO_VERTEX if the venue has none. */
  guint8 *ways; /* By node: WfWays. */
} WfHub;

/* Places that lack a way to or from a hub for one and the same cause. The arrays are of WfId. */
typedef struct {
  WfWays ways;
  GArray *places;
  GArray *nodes;  /* Those around them that are no better off. */
  GArray *border; /* The links from those nodes to others. */
} WfPocket;

/* It is a part of @within, if that is given. */
WfHub *wf_hub_new (const WfInventory *inventory, const WfHubRules *rules, const WfHub *within);
void wf_hub_free (WfHub *self);

/* By node: one that stands for the nodes that it can reach and be reached from. */
guint32 *wf_hub_find_parts (const WfInventory *inventory, const WfHubRules *rules);

/* By any of its access nodes. */
WfWays wf_hub_get_ways (const WfHub *self, const WfInventory *inventory, const WfPlace *place);

/* Of WfPocket, for those of @places, which have access nodes, that lack a way. */
GPtrArray *wf_hub_find_pockets (const WfHub *self, const WfInventory *inventory, const GPtrArray *places);

/* Makes the pocket's items those of @problem, and looks at them. */
void wf_pocket_fill_problem (const WfPocket *self, const WfVenue *venue, WfProblem *problem);
const WfPlace *wf_pocket_get_first_place (const WfPocket *self, const WfVenue *venue);

/* Adds an arrow for a link, and the opposite one unless it is one-way. */
void wf_arrows_add (GArray *arrows, guint32 tail, guint32 head, gboolean oneway);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfHub, wf_hub_free)
