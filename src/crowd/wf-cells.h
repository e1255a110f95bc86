#pragma once

#include "base/wf-geometry.h"

/* Finds numbered things by where they are: a hash of square cells, on any number of separate planes. */
typedef struct WfCells WfCells;

WfCells *wf_cells_new (guint capacity, double cell_size);
void wf_cells_free (WfCells *self);
void wf_cells_remove_all (WfCells *self);
void wf_cells_add (WfCells *self, int plane, WfPoint at, guint number);

/* Writes the numbers of all that are in @box, and returns how many. @found has room for the capacity. */
guint wf_cells_find (const WfCells *self, int plane, WfBox box, guint *found);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfCells, wf_cells_free)
