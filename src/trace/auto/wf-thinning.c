#include "trace/auto/wf-thinning.h"

#include <string.h>

#include "trace/pixels/wf-cell.h"
#include "trace/pixels/wf-distance-transform.h"

G_STATIC_ASSERT (WF_CELL_BLOCKED == 0 && WF_CELL_WALKABLE == 1);

enum {
  N_LAYERS = G_MAXUINT16 / WF_CLEARANCE_PER_CELL + 1,
  TO_REMOVE = 2, /* Marks a cell that will be removed at the end of the current pass. */
};

typedef struct {
  guint8 *mask;
  gssize around[8];        /* From a cell to its neighbours, clockwise from the right. */
  gboolean removable[256]; /* Indexed by a bit mask of the walkable neighbours. */
  const WfProgress *progress;
} Thinner;

/* A cell may be removed if it is a simple point (its Yokoi connectivity number is 1) and is not the end of a
 * line. */
static gboolean
is_removable (guint neighbours)
{
  const guint twice = neighbours | neighbours << 8;
  int n_groups = 0;

  for (int side = 0; side < 8; side += 2)
    n_groups += !(twice >> side & 1) && (twice >> (side + 1) & 3);
  return n_groups == 1 && (neighbours & (neighbours - 1)) != 0;
}

/* Removes those of @cells that are removable and have a blocked neighbour on @side. All are judged before any
 * is removed, so that a line is not consumed from its end. Returns how many are left. */
static guint
remove_border (const Thinner *self, guint32 *cells, guint n_cells, int side)
{
  guint n_left = 0;

  for (guint i = 0; i < n_cells; i++) {
    guint8 *at = self->mask + cells[i];
    guint neighbours = 0;

    if (at[self->around[side]] != WF_CELL_BLOCKED)
      continue;
    for (int k = 0; k < 8; k++)
      neighbours |= (at[self->around[k]] & WF_CELL_WALKABLE) << k;
    if (self->removable[neighbours])
      *at |= TO_REMOVE;
  }
  for (guint i = 0; i < n_cells; i++) {
    if (self->mask[cells[i]] & TO_REMOVE)
      self->mask[cells[i]] = WF_CELL_BLOCKED;
    else
      cells[n_left++] = cells[i];
  }
  return n_left;
}

/* Removes cells from each side in turn until no more can go. Returns how many are left, which it moves to the
 * start of @cells. */
static guint
thin_layer (const Thinner *self, guint32 *cells, guint n_cells)
{
  static const int sides[] = { 0, 4, 2, 6 };

  for (guint n_before = 0; n_cells != n_before;) {
    n_before = n_cells;
    for (gsize i = 0; i < G_N_ELEMENTS (sides) && !wf_progress_cancelled (self->progress, NULL); i++)
      n_cells = remove_border (self, cells, n_cells, sides[i]);
  }
  return n_cells;
}

gboolean
wf_thinning_apply (guint8 *mask, const guint16 *clearance, int width, int height, const WfProgress *progress)
{
  const guint32 n_cells = (guint32) width * height;
  g_autofree guint *ends = g_new0 (guint, N_LAYERS + 1);
  Thinner self = {
    .around = { 1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1 },
    .progress = progress,
  };

  self.mask = mask;
  for (guint i = 0; i < G_N_ELEMENTS (self.removable); i++)
    self.removable[i] = is_removable (i);

  /* A counting sort puts the walkable cells into layers of equal clearance. */
  for (guint32 i = 0; i < n_cells; i++) {
    if (mask[i])
      ends[clearance[i] / WF_CLEARANCE_PER_CELL + 1]++;
  }
  for (guint layer = 1; layer <= N_LAYERS; layer++)
    ends[layer] += ends[layer - 1];

  g_autofree guint32 *cells = g_new0 (guint32, ends[N_LAYERS] + 1);
  guint n_left = 0;

  for (guint32 i = 0; i < n_cells; i++) {
    if (mask[i])
      cells[ends[clearance[i] / WF_CLEARANCE_PER_CELL]++] = i;
  }
  for (guint layer = 1; layer < N_LAYERS; layer++) {
    guint32 *first = cells + ends[layer - 1];
    const guint n_kept = thin_layer (&self, first, ends[layer] - ends[layer - 1]);

    memmove (cells + n_left, first, n_kept * sizeof *cells);
    n_left += n_kept;
  }
  thin_layer (&self, cells, n_left);
  return !wf_progress_cancelled (progress, NULL);
}
