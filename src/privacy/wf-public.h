#pragma once

/* The part of a venue that visitors may know of: what is open under a request's tags, less whatever lies only
 * behind something closed. Whether an item is step-free makes no difference. */

#include "route/graph/wf-graph.h"

typedef struct {
  WfGraph *graph; /* Of the whole venue, compiled without `step_free`. It owns the items below. */

  /* By type, in the order of the file. Nodes and links include those that stand for areas. A floor is public
   * if something on it is, so a venue with no public place has none. */
  GPtrArray *items[WF_N_ITEM_TYPES];
  guint32 *ranks[WF_N_ITEM_TYPES]; /* By slot. */

  guint n_groups;     /* How many groups the open places form; see WfPlaceGroups. */
  GPtrArray *shut_in; /* The open WfPlaces that are left out because visitors cannot walk to them. */
} WfPublic;

/* Fails with WF_ERROR_AMBIGUOUS, and lists the groups of places, if it is in doubt which are public. */
WfPublic *wf_public_new (const WfVenue *venue, const WfRequest *request, GError **error);
void wf_public_free (WfPublic *self);

/* Its index in `items`, or WF_NO_SLOT if it is not public. */
guint32 wf_public_get_rank (const WfPublic *self, WfItemType type, WfId id);

static inline gboolean
wf_public_has (const WfPublic *self, WfItemType type, WfId id)
{
  return wf_public_get_rank (self, type, id) != WF_NO_SLOT;
}

/* The nearby place that directions may mention at the node, if it is public; or NULL. */
const WfPlace *wf_public_find_nearby_place (const WfPublic *self, WfId node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPublic, wf_public_free)
