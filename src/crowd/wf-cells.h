#pragma once

/* A spatial hash that finds numbered points by position, on any number of separate planes. */

#include "base/wf-geometry.h"

typedef struct WfCells WfCells;

WfCells *wf_cells_new (guint capacity, double cell_size);
void wf_cells_free (WfCells *self);
void wf_cells_remove_all (WfCells *self);
void wf_cells_add (WfCells *self, int plane, WfPoint at, guint number);

/* Writes the numbers of all that are in @box, and returns how many. @found has room for the capacity. */
guint wf_cells_find (const WfCells *self, int plane, WfBox box, guint *found);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfCells, wf_cells_free)
