#pragma once

/* Finds the place that directions mention at a turn, as in "Turn left at the café". */

#include "route/graph/wf-graph.h"

/* The nearest open place whose door is a short walk from the node @id, which may be WF_NO_ID, and nearer to
 * it than to any other junction; or else one that stands at the node; or NULL. */
const WfPlace *wf_nearby_place_find (const WfGraph *graph, WfId id);
