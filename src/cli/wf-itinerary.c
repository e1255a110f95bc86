#include "cli/wf-itinerary.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "route/wf-gazetteer.h"

void
wf_itinerary_explain (GString *help)
{
  g_string_append (help, _ ("FROM and TO are each one of:\n"
                            "  a place’s id, name or alias, whatever the case and accents\n"
                            "  node:ID         a node\n"
                            "  category:NAME   the nearest place of that category\n"
                            "  at:FLOOR,X,Y    the nearest point of an open link\n"));
}

WfTrip *
wf_itinerary_plan (const WfVenue *venue, const WfRequest *request, const char *const *names, GError **error)
{
  const guint n_stops = g_strv_length ((GStrv) names);
  g_autoptr (WfGazetteer) gazetteer = wf_gazetteer_new (venue);
  g_autofree WfStop *stops = g_new0 (WfStop, n_stops);

  for (guint i = 0; i < n_stops; i++) {
    g_autofree char *name = g_locale_to_utf8 (names[i], -1, NULL, NULL, NULL);

    if (name == NULL)
      name = g_utf8_make_valid (names[i], -1);
    if (!wf_gazetteer_parse (gazetteer, name, &stops[i], error))
      return NULL;
  }

  g_autoptr (WfGraph) graph = wf_graph_new (venue, request);
  g_autoptr (WfSearch) search = wf_search_new (graph);

  return wf_trip_plan (search, stops, n_stops);
}

char *
wf_itinerary_describe_failure (const WfTrip *trip)
{
  const WfLeg *leg = &WF_ARRAY_LAST (WfLeg, trip->legs);
  g_autofree char *from = wf_stop_describe (&leg->from, trip->graph->venue);
  g_autofree char *to = wf_stop_describe (&leg->to, trip->graph->venue);

  return g_strdup_printf (trip->graph->request->step_free ? _ ("No step-free route from “%s” to “%s”")
                                                          : _ ("No route from “%s” to “%s”"),
                          from, to);
}

gboolean
wf_itinerary_check (const WfTrip *trip, GError **error)
{
  g_autofree char *failure = trip->route == NULL ? wf_itinerary_describe_failure (trip) : NULL;

  return failure == NULL || wf_fail (error, WF_ERROR_NOT_FOUND, "%s", failure);
}
