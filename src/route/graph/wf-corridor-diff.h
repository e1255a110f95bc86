#pragma once

#include "route/graph/wf-corridors.h"

/* @previous, which it borrows, is of @before. NULL if so much differs that it is best to start afresh. */
WfCorridorDiff *wf_corridor_diff_new (const WfCorridors *previous, const WfVenue *before,
                                      const WfVenue *after);
void wf_corridor_diff_free (WfCorridorDiff *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfCorridorDiff, wf_corridor_diff_free)
