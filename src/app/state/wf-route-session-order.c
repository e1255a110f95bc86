/* The part of WfRouteSession that puts the stops in their best order. */

#include <glib/gi18n.h>

#include "app/state/wf-route-session-private.h"
#include "base/wf-array.h"
#include "route/trip/wf-stop-order.h"

static gboolean
stop_order_run (gpointer work, WfProgress *progress, GError **error)
{
  WfRouteQuery *query = work;
  const WfGraph *graph = wf_route_query_get_graph (query, progress);

  if (wf_progress_cancelled (progress, error))
    return FALSE;

  g_autoptr (WfSearch) search = wf_search_new (graph);

  return wf_stop_order_find (search, WF_ARRAY_DATA (WfStop, query->stops), query->stops->len, progress,
                             error);
}

static void
stop_order_done (gpointer owner, gpointer work, const GError *error)
{
  WfRouteSession *self = owner;
  const WfRouteQuery *query = work;

  if (error != NULL) {
    g_signal_emit_by_name (self, "message", error->message);
    return;
  }
  if (wf_stops_equal (query->stops, self->stops))
    g_signal_emit_by_name (self, "message", _ ("No better order was found"));
  else
    wf_route_session_set_stops (self, query->stops);
}

const WfJobOps wf_route_session_stop_order_ops = { stop_order_run, stop_order_done,
                                                   (GDestroyNotify) wf_route_query_unref };

gboolean
wf_route_session_can_order_stops (const WfRouteSession *self)
{
  return self->reach_s == 0 && self->stops->len > 3 &&
         wf_route_session_find_empty_stop (self) == self->stops->len;
}

void
wf_route_session_order_stops (WfRouteSession *self)
{
  wf_job_submit (self->stop_order_job, wf_route_session_make_query (self));
  g_signal_emit_by_name (self, "job-started", self->stop_order_job, _ ("Finding the best order…"));
}
