#pragma once

/* The medial axis of each space, taken with its doors shut so that they leave no dents in a corridor's line.
 * Also the test of whether a straight line keeps clear of the walls.
 *
 * In: the spaces.
 * Out: a skeleton, without the spurs that run into corners. */

#include "trace/auto/wf-skeleton.h"
#include "trace/plan/wf-spaces.h"

typedef struct {
  const WfSpaces *spaces;
  WfWalkable shape; /* Only the size of the grid, which the skeleton needs. */
  WfSkeleton skeleton;
  GPtrArray
      *vertices; /* For each space, a GArray of its vertices' indexes. Some may have been removed since. */
} WfCentreLines;

/* Returns NULL if it is cancelled. */
WfCentreLines *wf_centre_lines_new (const WfSpaces *spaces, const WfProgress *progress);
void wf_centre_lines_free (WfCentreLines *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfCentreLines, wf_centre_lines_free)

/* The distance to the nearest wall. */
double wf_centre_lines_get_clearance (const WfCentreLines *self, WfPoint at);
gboolean wf_centre_lines_keeps_clear (const WfCentreLines *self, WfPoint from, WfPoint to, double clearance);

/* Whether the line stays on the floor, and as far from the walls as a walker keeps or its ends allow. */
gboolean wf_centre_lines_is_clear (const WfCentreLines *self, WfPoint from, WfPoint to);

/* The vertex of @space that is nearest to @at, of those in sight if any are; or WF_SKELETON_NO_VERTEX if it
 * has none. */
guint32 wf_centre_lines_find_nearest (const WfCentreLines *self, guint32 space, WfPoint at);

/* The vertex of @space that is clear of the walls and near its centroid. */
guint32 wf_centre_lines_find_middle (const WfCentreLines *self, guint32 space);

/* Removes from @space the short or narrow dead ends that lead to none of the vertices in @kept. */
void wf_centre_lines_prune (WfCentreLines *self, guint32 space, const guint8 *kept);
