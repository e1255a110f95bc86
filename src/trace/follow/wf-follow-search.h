#pragma once

#include "trace/follow/wf-follow-grid.h"

/* A* over the cells from one start, which keeps what it has learnt from one goal to the next. It hops over a
 * gap only when there is nowhere left to walk, and then over the shortest. */
typedef struct WfFollowSearch WfFollowSearch;

typedef struct {
  int cell;
  gboolean hopped; /* To get here from the one before. */
} WfFootstep;

/* @footing must outlive it. */
WfFollowSearch *wf_follow_search_new (const WfFollowGrid *follow_grid, int start);
void wf_follow_search_free (WfFollowSearch *self);

int wf_follow_search_get_start (const WfFollowSearch *self);
guint wf_follow_search_count_closed (const WfFollowSearch *self);

/* Of WfFootstep, from the start; empty if there is no way, and NULL if cancelled. */
GArray *wf_follow_search_find (WfFollowSearch *self, int goal, WfProgress *progress, GError **error);
