#pragma once

#include "route/wf-graph.h"

/* The part of a venue that visitors may know of: what is open under a request's tags, less whatever lies only
 * behind something closed. Steps hide nothing. */
typedef struct {
  WfGraph *graph; /* The whole venue, under the request without `step_free`. The items below are its own. */

  /* By type, in the order of the file. Nodes and links include those that stand for areas. A floor is public
   * if something on it is, so a venue with no public place has none. */
  GPtrArray *items[WF_N_ITEM_TYPES];
  guint32 *ranks[WF_N_ITEM_TYPES]; /* By slot. */

  GPtrArray *shut_in; /* The open WfPlaces that are left out because every way to them is closed. */
} WfPublic;

WfPublic *wf_public_new (const WfVenue *venue, const WfRequest *request);
void wf_public_free (WfPublic *self);

/* Its index in `items`, or WF_NO_SLOT if it is not public. */
guint32 wf_public_get_rank (const WfPublic *self, WfItemType type, WfId id);

static inline gboolean
wf_public_has (const WfPublic *self, WfItemType type, WfId id)
{
  return wf_public_get_rank (self, type, id) != WF_NO_SLOT;
}

/* The public place that names a turn at the node, or NULL. */
const WfPlace *wf_public_find_landmark (const WfPublic *self, WfId node);

/* Whether a visitor who wants @category can use @place. An entrance is a way out too: one that is not has a
 * one-way link, so no route leads out by it. */
gboolean wf_place_serves_as (const WfPlace *place, const char *category);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPublic, wf_public_free)
