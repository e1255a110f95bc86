#pragma once

/* Finds the groups into which closed links divide a venue's open places. Nodes are numbered by their slots in
 * the expanded venue.
 *
 * A zone is a set of nodes that open links join, in whatever direction. It is normally one part. But if
 * closed links meet it at nodes that cannot all reach each other, as in a staff wing with a one-way fire
 * exit, each of its strongly connected components is a part. A group is a part that has places. */

#include "route/graph/wf-area-expansion.h"
#include "route/graph/wf-digraph.h"
#include "route/graph/wf-request.h"

typedef struct {
  GPtrArray *places; /* Open WfPlaces: the entrances, then the rest, each in the order of the file. */
  GArray *doors;     /* Their access nodes in this part. */
  guint32 network;
  gboolean has_entrance;
} WfPlaceGroup;

typedef struct {
  const WfVenue *venue; /* The expanded one. */
  const WfRequest *request;
  guint n_nodes;

  WfDigraph *open;

  /* Closed links in both directions, and arrows between the doors of a closed area or place. */
  WfDigraph *closed;

  /* By node: a representative of its set. */
  guint32 *networks; /* Joined by any links. */
  guint32 *zones;    /* Joined by open links. */
  guint32 *parts;

  GPtrArray *groups;      /* Of WfPlaceGroup; those with an entrance first, and then the largest. */
  WfPlaceGroup **by_part; /* NULL for a part with no places. */
  guint8 *has_own_place;  /* By part: it has all the doors of some open place. */
} WfPlaceGroups;

/* @expansion and @request must outlive it. The request's `step_free` must be off. */
WfPlaceGroups *wf_place_groups_new (const WfAreaExpansion *expansion, const WfRequest *request);
void wf_place_groups_free (WfPlaceGroups *self);

static inline guint32
wf_place_groups_get_node (const WfPlaceGroups *self, WfId id)
{
  return wf_venue_get_slot (self->venue, WF_ITEM_NODE, id);
}

/* Whether closed links meet at the node, and no open ones. */
gboolean wf_place_groups_is_closed_node (const WfPlaceGroups *self, WfId id);

/* The place's access nodes, less its back doors: those into a part that has no place of its own. */
GArray *wf_place_groups_list_doors (const WfPlaceGroups *self, const WfPlace *place);

/* Whether the place is in two groups of one network, so that naming it does not say which is meant. */
gboolean wf_place_groups_is_shared (const WfPlaceGroups *self, const WfPlace *place);

/* "“Café”, “Shop”, “Gate” and 3 more places". */
char *wf_place_group_describe (const WfPlaceGroup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPlaceGroups, wf_place_groups_free)
