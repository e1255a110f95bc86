#pragma once

#include "base/wf-progress.h"
#include "route/search/wf-search.h"
#include "route/search/wf-stop.h"

/* Both count the stops between the first and the last. */
#define WF_STOP_ORDER_MAX_EXACT 12
#define WF_STOP_ORDER_MAX_STOPS 100

/* Puts the stops between the first and the last in the order that costs least. Where no order has a route
 * they stay as they are. It fails for too many stops, or by being cancelled. */
gboolean wf_stop_order_find (WfSearch *search, WfStop *stops, guint n_stops, WfProgress *progress,
                             GError **error);
