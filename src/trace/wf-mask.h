#pragma once

#include "trace/wf-walkable.h"

/* The cells of @walkable, each either walkable or blocked, without the hairlines and the holes that noise and
 * letters leave. No hole is filled that is more than about @gap cells across. The rim is blocked. NULL if
 * cancelled. */
guint8 *wf_mask_new (const WfWalkable *walkable, double gap, const WfProgress *progress);
