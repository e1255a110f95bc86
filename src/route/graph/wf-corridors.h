#pragma once

/* Contracts a venue's chains of links into corridors, regardless of costs, so that the search visits only
 * junctions.
 *
 * A junction is a node without exactly two links, and a corridor is a chain of links from one junction to
 * another, or to itself. A ring with no junction is given one. The corridors are stored end to end in one
 * array of positions, so any part of a corridor is two indices. Nodes and links are named by their slots in
 * the venue. */

#include "venue/model/wf-venue.h"

typedef struct {
  guint n_positions;
  guint32 *node_at; /* By position. A junction appears once for each corridor end that it has. */
  guint32 *link_at; /* By position: the link to the next one, or WF_NO_SLOT at a corridor's last. */

  guint n_corridors;
  guint32 *first_position; /* By corridor, with one more entry for the end. */

  guint n_junctions;
  guint n_rings; /* How many of the junctions were given to rings. They come last. */
  guint32 *junction_node;

  guint n_node_slots;
  guint32 *junction_of_node; /* WF_NO_SLOT inside a corridor. */
  guint32 *position_of_node; /* Only inside a corridor. */
  guint32 *position_of_link; /* WF_NO_SLOT for a link from a node to itself. */
} WfCorridors;

/* Neighbouring corridors that an edit left alone, from `first` up to but not including `end`. */
typedef struct {
  guint first, end;
} WfKeptRun;

/* What an edit has changed in a venue's corridors. Nodes and links are named by their slots. */
typedef struct {
  const WfCorridors *previous;
  guint8 *is_touched; /* By node: it has changed, or one of its links has. */
  guint n_touched;
  GArray *kept;  /* Of WfKeptRun, in order: the corridors with no touched node. */
  GArray *links; /* Of guint32: the edited venue's links that are in no kept corridor. */
} WfCorridorDiff;

WfCorridors *wf_corridors_new (const WfVenue *venue);

/* The same after an edit. The corridors that are kept come first, in their order. @diff may be NULL. */
WfCorridors *wf_corridors_update (const WfVenue *venue, const WfCorridorDiff *diff);
void wf_corridors_free (WfCorridors *self);

static inline gboolean
wf_corridors_is_first (const WfCorridors *self, guint32 position)
{
  return position == 0 || self->link_at[position - 1] == WF_NO_SLOT;
}

static inline gboolean
wf_corridors_is_last (const WfCorridors *self, guint32 position)
{
  return self->link_at[position] == WF_NO_SLOT;
}

static inline guint32
wf_corridors_junction_at (const WfCorridors *self, guint32 position)
{
  return self->junction_of_node[self->node_at[position]];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfCorridors, wf_corridors_free)
