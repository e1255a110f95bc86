#pragma once

/* The facts about a venue that all rules of the checker share. Items are numbered by their rank in the order
 * of the file, so the problems found do not depend on the venue's history of edits. */

#include "base/wf-progress.h"
#include "route/graph/wf-area-expansion.h"
#include "route/graph/wf-digraph.h"
#include "venue/model/wf-query.h"

/* In the units of one floor. */
typedef struct {
  double same_spot;
  double snap; /* A fix reuses a node this near, instead of adding one. */
  double near_miss;
  double island_gap;
  double facing_gap;
  double far_place;
} WfTolerances;

/* Flags that one rule sets on a node, so that a later rule does not report the same cause. */
typedef enum {
  WF_NOTE_ACCOUNTED_FOR = 1 << 0, /* A node that has a duplicate, or is at a near miss or a gap. */
  WF_NOTE_IN_USE = 1 << 1,        /* At the first node of a network that has places, or is the main one. */
  WF_NOTE_TOUCHES_USE = 1 << 2,   /* At the root of a set in `contacts` that includes such a network. */
} WfNote;

typedef struct {
  WfAreaExpansion *expansion;
  const WfVenue *venue; /* With areas expanded. Rules about geometry use `expansion->drawn` instead. */
  const WfProgress *progress;

  guint n_floors, n_nodes, n_links, n_places;
  const WfFloor **floors;
  const WfNode **nodes;
  const WfLink **links;
  const WfPlace **places;
  guint32 *ranks[WF_N_ITEM_TYPES]; /* By slot. */

  WfArrow *ends;     /* By link: its nodes. */
  guint32 *networks; /* By node: the first node of its network, ignoring tags and directions. */
  guint32 *contacts; /* Union-find over the nodes: the networks as they would be with the warnings fixed. */
  WfTolerances *tolerances; /* By floor. */
  guint8 *notes;            /* By node: WfNote. */
  gboolean *is_copy;        /* By link: it duplicates an earlier one, or only stands for an area. */

  gint64 budget;
} WfInventory;

WfInventory *wf_inventory_new (const WfVenue *venue, const WfProgress *progress);
void wf_inventory_free (WfInventory *self);

static inline guint32
wf_inventory_get_rank (const WfInventory *self, WfItemType type, WfId id)
{
  return self->ranks[type][wf_venue_get_slot (self->venue, type, id)];
}

static inline const WfTolerances *
wf_inventory_get_tolerances (const WfInventory *self, WfId floor)
{
  return &self->tolerances[wf_inventory_get_rank (self, WF_ITEM_FLOOR, floor)];
}

static inline gboolean
wf_inventory_is_in_use (const WfInventory *self, guint32 node)
{
  return (self->notes[self->networks[node]] & WF_NOTE_IN_USE) != 0;
}

/* Whether the floor was imported from map data: it has no picture, and the venue has a latitude. Such a floor
 * is assumed to be aligned, and its dead ends to be real. */
static inline gboolean
wf_is_surveyed (const WfVenue *venue, const WfFloor *floor)
{
  return floor->picture.path == NULL && !isnan (wf_venue_get_header (venue)->origin.lat);
}

/* Records that a warning has been given about these two nodes nearly meeting. */
void wf_inventory_note_contact (WfInventory *self, guint32 node, guint32 other);

/* Whether the node's network is in use, or would be with those warnings mended. */
gboolean wf_inventory_touches_use (WfInventory *self, guint32 node);

/* Where thousands of links overlap, comparing neighbours is quadratic even with an index. So each rule has a
 * budget of items to examine, in proportion to the venue's size, and stops when that is spent. */
void wf_inventory_renew_budget (WfInventory *self);

/* FALSE once the budget is spent or the check is cancelled. */
gboolean wf_inventory_can_go_on (const WfInventory *self);

/* Sets @links to the sorted ranks of the drawn links whose boxes touch @box, and charges them to the
 * budget. */
void wf_inventory_list_links (WfInventory *self, WfId floor, WfBox box, GArray *links);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfInventory, wf_inventory_free)
