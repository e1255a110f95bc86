#include "trace/pixels/wf-distance-transform.h"

#include "trace/pixels/wf-cell.h"

enum {
  STRAIGHT = WF_CLEARANCE_PER_CELL,
  DIAGONAL = 7,
  KNIGHT = 11
};

/* Returns the smallest clearance of @at through the neighbours that this sweep has passed. @across and @down
 * are the sweep's steps in the array. */
static inline guint16
relax (const guint16 *at, gssize across, gssize down)
{
  const int straight = MIN (at[-across], at[-down]) + STRAIGHT;
  const int diagonal = MIN (at[-down - across], at[-down + across]) + DIAGONAL;
  int least = MIN (*at, MIN (straight, diagonal));

  /* A cell next to the grid's border never passes this test, so a knight's move stays on the grid. */
  if (least > KNIGHT) {
    least = MIN (least, MIN (at[-down - 2 * across], at[-down + 2 * across]) + KNIGHT);
    least = MIN (least, MIN (at[-2 * down - across], at[-2 * down + across]) + KNIGHT);
  }
  return (guint16) least;
}

guint16 *
wf_distance_transform_new (const guint8 *cells, int width, int height, const WfProgress *progress)
{
  g_autofree guint16 *self = g_new0 (guint16, (gsize) width * height);

  for (gssize y = 1; y < height - 1; y++) {
    if (wf_progress_cancelled (progress, NULL))
      return NULL;
    for (gssize i = y * width + 1; i < (y + 1) * width - 1; i++) {
      if (cells[i] == WF_CELL_WALKABLE) {
        self[i] = G_MAXUINT16;
        self[i] = relax (self + i, 1, width);
      }
    }
  }
  for (gssize y = height - 2; y > 0; y--) {
    if (wf_progress_cancelled (progress, NULL))
      return NULL;
    for (gssize i = (y + 1) * width - 2; i > y * width; i--) {
      if (self[i] > 0)
        self[i] = relax (self + i, -1, -width);
    }
  }
  return g_steal_pointer (&self);
}
