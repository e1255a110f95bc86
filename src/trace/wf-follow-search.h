#pragma once

#include "trace/wf-follow-ground.h"

/* A* over the cells from one start, which keeps what it has learnt from one goal to the next. It hops over a
 * gap only when there is nowhere left to walk, and then over the shortest. */
typedef struct WfGroundSearch WfGroundSearch;

typedef struct {
  int cell;
  gboolean hopped; /* To get here from the one before. */
} WfFootstep;

/* @ground must outlive it. */
WfGroundSearch *wf_ground_search_new (const WfGround *ground, int start);
void wf_ground_search_free (WfGroundSearch *self);

int wf_ground_search_get_start (const WfGroundSearch *self);
guint wf_ground_search_count_closed (const WfGroundSearch *self);

/* Of WfFootstep, from the start; empty if there is no way, and NULL if cancelled. */
GArray *wf_ground_search_find (WfGroundSearch *self, int goal, WfProgress *progress, GError **error);
