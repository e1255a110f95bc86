#include "crowd/wf-cells.h"

/* Coordinates beyond this many cells are clamped. */
#define MAX_CELL 1000000000

typedef struct {
  WfPoint at;
  int plane, column, row;
  guint number;
  guint next; /* Entries count from 1, so that 0 ends a chain. */
} Entry;

struct WfCells {
  double cells_per_unit;
  guint n_chains; /* A power of two. */
  guint *chains;
  guint n_entries;
  Entry *entries;
};

WfCells *
wf_cells_new (guint capacity, double cell_size)
{
  WfCells *self = g_new (WfCells, 1);
  const guint n_chains = 2U << g_bit_storage (capacity);

  *self = (WfCells){ 1 / cell_size, n_chains, g_new0 (guint, n_chains), 0, g_new (Entry, capacity + 1) };
  return self;
}

void
wf_cells_free (WfCells *self)
{
  g_free (self->chains);
  g_free (self->entries);
  g_free (self);
}

static int
get_cell (const WfCells *self, double coordinate)
{
  const double cell = coordinate * self->cells_per_unit;

  return (int) (CLAMP (cell, -MAX_CELL, MAX_CELL) + MAX_CELL);
}

static guint *
get_chain (const WfCells *self, int plane, int column, int row)
{
  return &self->chains[((guint) column + (guint) row * 40503U + (guint) plane * 9973U) &
                       (self->n_chains - 1)];
}

void
wf_cells_remove_all (WfCells *self)
{
  for (; self->n_entries > 0; self->n_entries--) {
    const Entry *entry = &self->entries[self->n_entries];

    *get_chain (self, entry->plane, entry->column, entry->row) = 0;
  }
}

void
wf_cells_add (WfCells *self, int plane, WfPoint at, guint number)
{
  const int column = get_cell (self, at.x);
  const int row = get_cell (self, at.y);
  guint *chain = get_chain (self, plane, column, row);

  self->entries[++self->n_entries] = (Entry){ at, plane, column, row, number, *chain };
  *chain = self->n_entries;
}

/* This has no branches, because the processor could not predict them. */
static guint
count_if_inside (const Entry *entry, int plane, WfBox box)
{
  return (guint) (entry->plane == plane) & (entry->at.x >= box.x0) & (entry->at.x <= box.x1) &
         (entry->at.y >= box.y0) & (entry->at.y <= box.y1);
}

guint
wf_cells_find (const WfCells *self, int plane, WfBox box, guint *found)
{
  const int column0 = get_cell (self, box.x0), column1 = get_cell (self, box.x1);
  const int row0 = get_cell (self, box.y0), row1 = get_cell (self, box.y1);
  guint n_found = 0;

  if ((column1 - column0 + 1.0) * (row1 - row0 + 1.0) > self->n_entries) {
    for (guint i = 1; i <= self->n_entries; i++) {
      found[n_found] = self->entries[i].number;
      n_found += count_if_inside (&self->entries[i], plane, box);
    }
    return n_found;
  }
  for (int row = row0; row <= row1; row++) {
    for (int column = column0; column <= column1; column++) {
      for (guint i = *get_chain (self, plane, column, row); i != 0; i = self->entries[i].next) {
        const Entry *entry = &self->entries[i];

        if (entry->column != column || entry->row != row || entry->plane != plane)
          continue;
        found[n_found] = entry->number;
        n_found += count_if_inside (entry, plane, box);
      }
    }
  }
  return n_found;
}
