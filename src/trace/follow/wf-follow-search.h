#pragma once

#include "base/wf-heap.h"
#include "trace/follow/wf-bucket-queue.h"
#include "trace/follow/wf-follow-grid.h"

/* A* over the cells from one start, which keeps what it has learnt from one goal to the next. It hops over a
 * gap only when there is nowhere left to walk, and then over the shortest. */

enum {
  WF_FOLLOW_DIRECTION = 7, /* The direction of the last step. */
  WF_FOLLOW_SEEN = 1 << 3,
  WF_FOLLOW_HOPPED = 1 << 4,
  WF_FOLLOW_CLOSED = 1 << 5,
};

typedef struct {
  const WfFollowGrid *follow_grid;
  int start;
  int goal_x, goal_y;

  /* For each cell. Only the pages that the search comes to take any memory. */
  guint8 *marks;
  float *costs;
  guint16 *peaks; /* The clearance to be had by moving away from the wall; 0 until known. */

  WfBucketQueue open;
  GArray *edge_cells; /* Closed cells beside a blocked one, whose hops are not yet listed. */
  WfHeap hops;        /* By length. An item is a cell × 8 + a direction. */
} WfFollowSearch;

typedef struct {
  int cell;
  gboolean hopped; /* To get here from the one before. */
} WfTrailStep;

/* @footing must outlive it. */
WfFollowSearch *wf_follow_search_new (const WfFollowGrid *follow_grid, int start);
void wf_follow_search_free (WfFollowSearch *self);

/* Of WfFootstep, from the start; empty if there is no way, and NULL if cancelled. */
GArray *wf_follow_search_find (WfFollowSearch *self, int goal, WfProgress *progress, GError **error);
