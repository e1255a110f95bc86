#pragma once

/* Finds the best order for a trip's stops, which is a travelling salesman problem with fixed ends. It uses
 * the Held-Karp algorithm for a few stops, and a heuristic for more. */

#include "base/wf-progress.h"
#include "route/search/wf-search.h"
#include "route/search/wf-stop.h"

/* Both count the stops between the first and the last. */
#define WF_STOP_ORDER_MAX_EXACT 12
#define WF_STOP_ORDER_MAX_STOPS 100

/* Puts the stops between the first and the last in the order that costs least. If no order has a route, they
 * stay as they are. Fails if there are too many stops, or if it is cancelled. */
gboolean wf_stop_order_find (WfSearch *search, WfStop *stops, guint n_stops, WfProgress *progress,
                             GError **error);
