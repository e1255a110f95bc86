#pragma once

/* Decides which nodes visitors may know of. They set out from the venue's `visitor_starts`; without those,
 * from its entrances, and in a network that has none, from any of its places. What they can walk to is
 * public, and what then lies beyond a closed link is hidden. Where the choice of a start would change the
 * answer, and the venue does not make it, the network is in doubt. */

#include "privacy/wf-place-groups.h"

typedef enum {
  WF_NODE_UNREACHED, /* Visitors cannot reach it, but it is not behind a closed link. */
  WF_NODE_PUBLIC,
  WF_NODE_HIDDEN,
  WF_NODE_PATH_ONLY, /* Only after wf_public_nodes_resolve_doubt(): its paths are shown, but not its places.
                      */
} WfNodePrivacy;

typedef enum {
  WF_DOUBT_NONE,
  WF_DOUBT_PARTED,    /* Closed links divide groups, and not exactly one has an entrance. */
  WF_DOUBT_NO_START,  /* None of `visitor_starts` is open and tied to a path. */
  WF_DOUBT_TWO_SIDED, /* One of them has doors on both sides of a closed link. */
} WfDoubt;

typedef struct {
  const WfAreaExpansion *expansion;
  WfPlaceGroups *groups;
  guint8 *nodes;       /* By node slot: WfNodePrivacy. Where there is doubt, it is only a guess. */
  guint8 *is_in_doubt; /* By network. */
  WfDoubt doubt;
} WfPublicNodes;

/* The arguments are as for wf_place_groups_new(). */
WfPublicNodes *wf_public_nodes_new (const WfAreaExpansion *expansion, const WfRequest *request);
void wf_public_nodes_free (WfPublicNodes *self);

static inline WfNodePrivacy
wf_public_nodes_get_privacy (const WfPublicNodes *self, WfId node)
{
  return self->nodes[wf_place_groups_get_node (self->groups, node)];
}

static inline gboolean
wf_public_nodes_shows_group (const WfPublicNodes *self, const WfPlaceGroup *group)
{
  for (guint i = 0; i < group->doors->len; i++) {
    if (self->nodes[g_array_index (group->doors, guint32, i)] == WF_NODE_PUBLIC)
      return TRUE;
  }
  return FALSE;
}

gboolean wf_public_nodes_shows_any (const WfPublicNodes *self, WfIds nodes);

/* Whether the node is known to be private. One on a path with no places may be neither private nor public. */
gboolean wf_public_nodes_hides_node (const WfPublicNodes *self, WfId node);
gboolean wf_public_nodes_hides_link (const WfPublicNodes *self, const WfLink *link);

/* A place or area that is tied to no path is as public as the paths nearest to it. */
gboolean wf_public_nodes_shows_place (const WfPublicNodes *self, const WfPlace *place);
gboolean wf_public_nodes_shows_area (const WfPublicNodes *self, const WfArea *area);

/* Replaces the guess about the networks that are in doubt. There, only what can be walked to from the @nodes
 * of a route is public; with no route, paths are shown but no places. The route itself is always shown. */
void wf_public_nodes_resolve_doubt (WfPublicNodes *self, WfIds nodes);

/* A sentence without its full stop, translated. */
const char *wf_doubt_describe (WfDoubt doubt);

/* Fails with WF_ERROR_AMBIGUOUS, and a line for each group, if anything is in doubt. */
gboolean wf_public_nodes_check (const WfPublicNodes *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPublicNodes, wf_public_nodes_free)
