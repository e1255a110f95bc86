#pragma once

/* Finds which corridors an edit has changed, so that a graph can be updated instead of compiled afresh. */

#include "route/graph/wf-corridors.h"

/* @previous was made from @before, and is borrowed. NULL if so much differs that it is best to start
 * afresh. */
WfCorridorDiff *wf_corridor_diff_new (const WfCorridors *previous, const WfVenue *before,
                                      const WfVenue *after);
void wf_corridor_diff_free (WfCorridorDiff *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfCorridorDiff, wf_corridor_diff_free)
