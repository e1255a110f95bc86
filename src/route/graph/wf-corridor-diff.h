#pragma once

#include "route/graph/wf-corridors.h"

/* Neighbouring corridors that an edit left alone, from `first` up to but not including `end`. */
typedef struct {
  guint first, end;
} WfKeptRun;

/* What must be done again to a venue's corridors after an edit. All are named by their slots. */
struct WfCorridorDiff {
  const WfCorridors *previous;
  guint8 *is_touched; /* By node: it has changed, or one of its links has. */
  guint n_touched;
  GArray *kept;  /* Of WfKeptRun, in order: the corridors that have no such node. */
  GArray *links; /* Of guint32: those of the edited venue that are in none of them. */
};

/* @previous, which it borrows, is of @before. NULL if so much differs that it is best to start afresh. */
WfCorridorDiff *wf_corridor_diff_new (const WfCorridors *previous, const WfVenue *before,
                                      const WfVenue *after);
void wf_corridor_diff_free (WfCorridorDiff *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfCorridorDiff, wf_corridor_diff_free)
