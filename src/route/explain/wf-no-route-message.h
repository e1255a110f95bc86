#pragma once

#include "route/directions/wf-units.h"
#include "route/explain/wf-no-route.h"
#include "route/search/wf-stop.h"

/* The `message` for an obstacle that is otherwise complete: which trip has no route, and why. */
char *wf_no_route_write_message (const WfNoRoute *self, const WfGraph *graph, const WfStop *from,
                                 const WfStop *to, WfUnits units);
