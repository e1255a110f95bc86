#include "route/wf-trip.h"

#include "base/wf-array.h"

static void
leg_clear (gpointer data)
{
  g_clear_pointer (&((WfLeg *) data)->route, wf_route_free);
}

static void
settle_category (WfStop *stop, const GArray *places, guint terminal)
{
  if (stop->type == WF_STOP_CATEGORY)
    *stop = (WfStop){ WF_STOP_PLACE, g_array_index (places, WfId, terminal) };
}

static WfLeg
plan_leg (WfSearch *search, WfStop from, WfStop to)
{
  const WfGraph *graph = wf_search_get_graph (search);
  g_autoptr (GArray) start_places = WF_ARRAY_NEW (WfId);
  g_autoptr (GArray) end_places = WF_ARRAY_NEW (WfId);
  g_autoptr (GArray) starts = wf_stop_list_terminals (&from, graph, WF_STOP_LEAVING, start_places);
  g_autoptr (GArray) ends = wf_stop_list_terminals (&to, graph, WF_STOP_ARRIVING, end_places);
  WfLeg leg = { from, to, wf_search_find (search, starts, ends), 0 };

  leg.settled = wf_search_get_settled (search)->len;
  if (leg.route != NULL) {
    settle_category (&leg.from, start_places, leg.route->start);
    settle_category (&leg.to, end_places, leg.route->end);
  }
  return leg;
}

WfTrip *
wf_trip_plan (WfSearch *search, const WfStop *stops, guint n_stops)
{
  g_return_val_if_fail (n_stops >= 2, NULL);

  WfTrip *self = g_new0 (WfTrip, 1);
  g_autofree const WfRoute **routes = g_new (const WfRoute *, n_stops);
  WfStop from = stops[0];

  self->graph = wf_graph_ref (wf_search_get_graph (search));
  self->legs = WF_ARRAY_NEW (WfLeg);
  g_array_set_clear_func (self->legs, leg_clear);
  for (guint i = 1; i < n_stops; i++) {
    const WfLeg leg = plan_leg (search, from, stops[i]);

    g_array_append_val (self->legs, leg);
    self->settled += leg.settled;
    if (leg.route == NULL)
      return self;
    routes[i - 1] = leg.route;
    from = leg.to;
  }
  self->route = wf_route_join (routes, n_stops - 1);
  return self;
}

void
wf_trip_free (WfTrip *self)
{
  g_clear_pointer (&self->route, wf_route_free);
  g_array_unref (self->legs);
  wf_graph_unref (self->graph);
  g_free (self);
}
