#pragma once

#include "route/explain/wf-no-route.h"

/* The `message` for an obstacle that is otherwise complete: which trip has no route, and why. */
char *wf_obstacle_write_message (const WfObstacle *self, const WfGraph *graph, const WfStop *from,
                                 const WfStop *to, WfUnits units);
