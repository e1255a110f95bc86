#include "app/wf-plan.h"

#include "base/wf-array.h"
#include "render/wf-paint-search.h"

WfPlan *
wf_plan_new (WfVenue *venue, const WfRequest *request, GArray *stops)
{
  WfPlan *self = g_rc_box_new0 (WfPlan);

  self->venue = venue;
  self->request = wf_request_copy (request);
  self->stops = stops;
  return self;
}

WfPlan *
wf_plan_ref (WfPlan *self)
{
  return g_rc_box_acquire (self);
}

static void
plan_clear (gpointer data)
{
  WfPlan *self = data;

  g_clear_pointer (&self->visits, g_array_unref);
  g_clear_pointer (&self->trip, wf_trip_free);
  g_clear_pointer (&self->graph, wf_graph_unref);
  g_array_unref (self->stops);
  wf_request_free (self->request);
  wf_venue_unref (self->venue);
}

void
wf_plan_unref (WfPlan *self)
{
  g_rc_box_release_full (self, plan_clear);
}

static GArray *
list_visits (const WfSearch *search)
{
  GArray *visits = WF_ARRAY_NEW (WfVisit);

  WF_ARRAY_FOREACH (const guint32, junction, wf_search_get_settled (search))
    g_array_append_vals (visits, &(WfVisit){ *junction, wf_search_get_approach (search, *junction) }, 1);
  return visits;
}

gboolean
wf_plan_run (WfPlan *self, WfProgress *progress, GError **error)
{
  if (self->graph == NULL)
    self->graph = wf_graph_new (self->venue, self->request);
  if (wf_progress_cancelled (progress, error))
    return FALSE;
  if (self->stops->len < 2)
    return TRUE;

  g_autoptr (WfSearch) search = wf_search_new (self->graph);

  self->trip = wf_trip_plan (search, WF_ARRAY_DATA (WfStop, self->stops), self->stops->len);
  if (self->wants_visits)
    self->visits = list_visits (search);
  return TRUE;
}
