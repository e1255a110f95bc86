#pragma once

#include "base/wf-progress.h"
#include "route/graph/wf-area-expansion.h"
#include "route/graph/wf-digraph.h"
#include "venue/model/wf-query.h"

/* What every part of the checker needs to know of a venue. Items go by their rank in the order of the file,
 * so that a venue gives the same problems however it came to be. */

/* In the units of one floor. */
typedef struct {
  double same_spot;
  double snap; /* A fix takes a node this near rather than make another. */
  double near_miss;
  double island_gap;
  double facing_gap;
  double far_place;
} WfTolerances;

/* What one part has found out, so that a later one does not report the same cause. */
typedef enum {
  WF_NOTE_ACCOUNTED_FOR = 1 << 0, /* A node that has a duplicate, or is at a near miss or a gap. */
  WF_NOTE_IN_USE = 1 << 1,        /* At the first node of a network that has places, or is the main one. */
  WF_NOTE_TOUCHES_USE = 1 << 2,   /* At the first node of `contacts` that take in such a network. */
} WfNote;

typedef struct {
  WfAreaExpansion *expansion;
  const WfVenue
      *venue; /* The expanded one, which says what is joined. Only what is drawn can be drawn badly. */
  const WfProgress *progress;

  guint n_floors, n_nodes, n_links, n_places;
  const WfFloor **floors;
  const WfNode **nodes;
  const WfLink **links;
  const WfPlace **places;
  guint32 *ranks[WF_N_ITEM_TYPES]; /* By slot. */

  WfArrow *ends;            /* By link: its nodes. */
  guint32 *networks;        /* By node: the first node that links of any kind and direction join it to. */
  guint32 *contacts;        /* A partition into what the networks would be with the warnings mended. */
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

/* A floor with no picture, in a venue that is on the Earth, was imported from a survey: it lies where it
 * belongs, and its paths end where they really do. */
static inline gboolean
wf_is_surveyed (const WfVenue *venue, const WfFloor *floor)
{
  return floor->picture.path == NULL && !isnan (wf_venue_get_header (venue)->origin.lat);
}

/* A warning says that these two nodes all but meet. */
void wf_inventory_note_contact (WfInventory *self, guint32 node, guint32 other);

/* Whether the node's network is in use, or would be with those warnings mended. */
gboolean wf_inventory_touches_use (WfInventory *self, guint32 node);

/* Where thousands of links overlap, comparing neighbours is quadratic even with an index. So each part that
 * does it has an allowance, in proportion to the venue, and stops when that is spent. */
void wf_inventory_renew_budget (WfInventory *self);

/* FALSE once the allowance is spent or the check is cancelled. */
gboolean wf_inventory_can_go_on (const WfInventory *self);

/* The ranks of the drawn links whose boxes touch @box, in order, into @links; they come out of the allowance.
 */
void wf_inventory_list_links (WfInventory *self, WfId floor, WfBox box, GArray *links);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfInventory, wf_inventory_free)
