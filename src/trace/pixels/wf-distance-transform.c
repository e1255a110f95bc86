#include "trace/pixels/wf-distance-transform.h"

#include "trace/pixels/wf-cell.h"

enum {
  STRAIGHT = WF_CLEARANCE_PER_CELL,
  DIAGONAL = 7,
  KNIGHT = 11
};

/* No clearance is larger, so that adding a step to one cannot overflow. */
#define FAR (G_MAXUINT16 - KNIGHT)

/* A row is taken in blocks of a fixed size, which the compiler turns into vector instructions. */
#define BLOCK 16

static inline guint16
lesser (guint16 a, guint16 b)
{
  return MIN (a, b);
}

/* The least clearance of a cell through the cells round @near and @far, which are in its column in the last
 * two rows of the sweep. */
static inline guint16
reach_from_rows (guint16 own, const guint16 *near, const guint16 *far)
{
  const guint16 knight = lesser (lesser (near[-2], near[2]), lesser (far[-1], far[1])) + KNIGHT;

  return lesser (lesser (own, near[0] + STRAIGHT), lesser (lesser (near[-1], near[1]) + DIAGONAL, knight));
}

/* @near is not the first or last row of the grid, since a knight's move looks past its ends. What it finds
 * there is a border cell, and another is only a straight step away. */
static void
relax_row (guint16 *restrict row, const guint16 *restrict near, const guint16 *restrict far, gssize width)
{
  gssize x = 1;

  for (; x + BLOCK < width; x += BLOCK) {
    for (int i = 0; i < BLOCK; i++)
      row[x + i] = reach_from_rows (row[x + i], near + x + i, far + x + i);
  }
  for (; x < width - 1; x++)
    row[x] = reach_from_rows (row[x], near + x, far + x);
}

guint16 *
wf_distance_transform_new (const guint8 *cells, int width, int height, const WfProgress *progress)
{
  g_autofree guint16 *self = g_new0 (guint16, (gsize) width * height);

  for (gssize y = 1; y < height - 1; y++) {
    guint16 *row = self + y * width;
    const guint16 most = y == 1 || y == height - 2 ? STRAIGHT : FAR;
    guint16 last = 0;

    if (wf_progress_cancelled (progress, NULL))
      return NULL;
    for (gssize x = 1; x < width - 1; x++)
      row[x] = cells[y * width + x] == WF_CELL_WALKABLE ? most : 0;
    if (y > 1)
      relax_row (row, row - width, row - 2 * (gssize) width, width);
    for (gssize x = 1; x < width - 1; x++)
      row[x] = last = lesser (row[x], last + STRAIGHT);
  }
  for (gssize y = height - 3; y > 0; y--) {
    guint16 *row = self + y * width;
    guint16 last = 0;

    if (wf_progress_cancelled (progress, NULL))
      return NULL;
    relax_row (row, row + width, row + 2 * (gssize) width, width);
    for (gssize x = width - 2; x > 0; x--)
      row[x] = last = lesser (row[x], last + STRAIGHT);
  }
  return g_steal_pointer (&self);
}
