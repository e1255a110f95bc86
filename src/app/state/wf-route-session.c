#include <glib/gi18n.h>

#include "app/state/wf-route-session-private.h"
#include "base/wf-array.h"
#include "render/map/wf-pins.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-tags.h"

/* Up to this many links, counted once for each leg, a route takes under a millisecond. */
#define MAX_LINKS_AT_ONCE 2500

/* An answer stays this long after its question changed, or the route would blink at each step of a drag. */
#define STALE_MS 100

static void
show (WfRouteSession *self, WfRouteQuery *query, WfRouteSessionState state)
{
  g_clear_handle_id (&self->stale_timer, g_source_remove);
  if (self->query == NULL && query == NULL && self->state == state)
    return;
  self->state = state;
  g_clear_pointer (&self->query, wf_route_query_unref);
  self->shown_step = G_MAXUINT;
  self->query = query != NULL ? wf_route_query_ref (query) : NULL;
  wf_editor_notify (self->editor, WF_CHANGED_ROUTE);
}

static gboolean
stale_cb (gpointer self)
{
  show (self, NULL, WF_ROUTE_SESSION_WAITING);
  return G_SOURCE_REMOVE;
}

static gboolean
query_run (gpointer query, WfProgress *progress, GError **error)
{
  return wf_route_query_run (query, progress, error);
}

static void
query_done (gpointer self, gpointer query, const GError *error)
{
  show (self, error == NULL ? query : NULL,
        error == NULL ? WF_ROUTE_SESSION_SETTLED : WF_ROUTE_SESSION_CANCELLED);
  wf_route_session_reveal_now (self);
}

static const WfJobOps query_ops = { query_run, query_done, (GDestroyNotify) wf_route_query_unref };

WfRouteSession *
wf_route_session_new (WfEditor *editor)
{
  WfRouteSession *self = g_new0 (WfRouteSession, 1);

  self->editor = editor;
  self->stops = g_array_set_size (WF_ARRAY_NEW (WfStop), 2);
  self->request = wf_request_copy (&(WfRequest){ 0 });
  self->router = wf_router_new ();
  self->path_tree_job = wf_job_new (&wf_route_session_path_tree_ops, self);
  self->landmarks_job = wf_job_new (&wf_route_session_landmark_ops, self);
  self->job = wf_job_new (&query_ops, self);
  self->stop_order_job = wf_job_new (&wf_route_session_stop_order_ops, self);
  return self;
}

void
wf_route_session_free (WfRouteSession *self)
{
  wf_job_close (self->job);
  wf_job_close (self->stop_order_job);
  wf_job_close (self->path_tree_job);
  wf_job_close (self->landmarks_job);
  g_clear_handle_id (&self->precompute_timer, g_source_remove);
  g_clear_handle_id (&self->stale_timer, g_source_remove);
  g_clear_pointer (&self->path_tree, wf_path_tree_unref);
  wf_router_unref (self->router);
  g_clear_pointer (&self->query, wf_route_query_unref);
  wf_request_free (self->request);
  g_array_unref (self->stops);
  g_free (self);
}

WfStop
wf_route_session_get_stop (const WfRouteSession *self, guint index)
{
  const WfStop *stop = &g_array_index (self->stops, WfStop, index);

  return wf_stop_exists (stop, self->editor->venue) ? *stop : (WfStop){ WF_STOP_NONE };
}

guint
wf_route_session_find_empty_stop (const WfRouteSession *self)
{
  guint index = 0;

  while (index < self->stops->len && wf_route_session_get_stop (self, index).type != WF_STOP_NONE)
    index++;
  return index;
}

gboolean
wf_route_session_is_blank (const WfRouteSession *self)
{
  for (guint i = 0; i < self->stops->len; i++) {
    if (wf_route_session_get_stop (self, i).type != WF_STOP_NONE)
      return FALSE;
  }
  return TRUE;
}

static GArray *
list_known_stops (const WfRouteSession *self)
{
  const guint empty = wf_route_session_find_empty_stop (self);
  GArray *known = WF_ARRAY_NEW (WfStop);

  for (guint i = 0; i < (self->reach_s > 0 ? 1 : self->stops->len); i++) {
    const WfStop stop = i == empty ? self->preview : wf_route_session_get_stop (self, i);

    if (wf_stop_exists (&stop, self->editor->venue))
      g_array_append_val (known, stop);
  }
  return known;
}

WfRouteQuery *
wf_route_session_make_query (const WfRouteSession *self)
{
  WfRouteQuery *query = wf_route_query_new (self->router, wf_document_dup_snapshot (self->editor->document),
                                            self->request, list_known_stops (self));

  query->wants_visits = self->editor->shows_search;
  query->units = self->editor->units;
  query->reach_s = self->reach_s;
  return query;
}

gboolean
wf_route_session_is_small (const WfRouteSession *self, guint n_searches)
{
  guint64 load = wf_venue_count (self->editor->venue, WF_ITEM_LINK);

  /* An area costs about as much as a link for every two of its corners and entrances. */
  WF_FOREACH (WfArea, area, self->editor->venue, WF_ITEM_AREA) {
    const guint64 n = wf_area_count_corners (area) + area->access.n;

    load += n * n;
    if (load > MAX_LINKS_AT_ONCE)
      break;
  }
  return load * n_searches <= MAX_LINKS_AT_ONCE;
}

static void
ask (WfRouteSession *self)
{
  WfEditor *editor = self->editor;
  g_autoptr (GArray) stops = list_known_stops (self);

  self->reveal = WF_REVEAL_NOT;
  wf_job_cancel (self->stop_order_job);
  if (stops->len < (self->reach_s > 0 ? 1U : 2U) && !editor->shows_search) {
    wf_job_cancel (self->job);
    show (self, NULL, WF_ROUTE_SESSION_SETTLED);
    return;
  }

  WfRouteQuery *query = wf_route_session_make_query (self);

  if (wf_route_session_is_small (self, MAX (stops->len, 2) - 1)) {
    wf_job_run_now (self->job, query);
    return;
  }
  wf_job_submit (self->job, query);
  wf_busy_watch (editor->busy, self->job, _ ("Finding the route…"), WF_BUSY_CANCELLABLE);
  if (self->stale_timer == 0)
    self->stale_timer = g_timeout_add (STALE_MS, stale_cb, self);
}

void
wf_route_session_update (WfRouteSession *self)
{
  wf_route_session_precompute (self, WF_ROUTE_SESSION_AFTER_A_PAUSE);
  ask (self);
}

const WfTrip *
wf_route_session_get_trip (const WfRouteSession *self)
{
  return self->query != NULL ? self->query->trip : NULL;
}

const WfRoute *
wf_route_session_get_route (const WfRouteSession *self)
{
  const WfTrip *trip = wf_route_session_get_trip (self);

  return trip != NULL ? trip->route : NULL;
}

GArray *
wf_route_session_list_pins (const WfRouteSession *self)
{
  const WfTrip *trip = wf_route_session_get_trip (self);
  const GArray *stops = trip != NULL ? self->query->stops : self->stops;

  return wf_list_pins (self->editor->venue, WF_ARRAY_DATA (WfStop, stops), self->reach_s > 0 ? 1 : stops->len,
                       trip);
}

static void
stops_changed (WfRouteSession *self)
{
  self->preview = (WfStop){ WF_STOP_NONE };
  wf_route_session_precompute (self, WF_ROUTE_SESSION_AT_ONCE);
  ask (self);
  wf_editor_notify (self->editor, WF_CHANGED_STOPS);
}

void
wf_route_session_set_stop (WfRouteSession *self, guint index, WfStop stop)
{
  g_array_set_size (self->stops, MAX (self->stops->len, index + 1));
  g_array_index (self->stops, WfStop, index) = stop;
  stops_changed (self);
}

void
wf_route_session_set_preview (WfRouteSession *self, WfStop stop)
{
  if (wf_stop_equal (&self->preview, &stop))
    return;
  self->preview = stop;
  ask (self);
}

void
wf_route_session_reverse (WfRouteSession *self)
{
  WfStop *stops = WF_ARRAY_DATA (WfStop, self->stops);

  for (guint i = 0, j = self->stops->len - 1; i < j; i++, j--) {
    const WfStop first = stops[i];

    stops[i] = stops[j];
    stops[j] = first;
  }
  stops_changed (self);
}

void
wf_route_session_clear (WfRouteSession *self)
{
  g_array_set_size (g_array_set_size (self->stops, 0), 2);
  stops_changed (self);
}

void
wf_route_session_set_request (WfRouteSession *self, const WfRequest *request)
{
  if (wf_request_equal (self->request, request))
    return;

  WfRequest *copy = wf_request_copy (request);

  wf_request_free (self->request);
  self->request = copy;
  wf_route_session_update (self);
  wf_editor_notify (self->editor, WF_CHANGED_REQUEST);
  wf_route_session_reveal (self, WF_REVEAL_GENTLY);
}

void
wf_route_session_remove_stop (WfRouteSession *self, guint index)
{
  if (index >= self->stops->len)
    return;
  if (self->stops->len > 2)
    g_array_remove_index (self->stops, index);
  else
    g_array_index (self->stops, WfStop, index) = (WfStop){ WF_STOP_NONE };
  stops_changed (self);
}

static GStrv
set_membership (WfTexts tags, const char *tag, gboolean member)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; tags != NULL && *tags != NULL; tags++) {
    if (!wf_tag_equal (*tags, tag))
      g_strv_builder_add (builder, *tags);
  }
  if (member)
    g_strv_builder_add (builder, tag);
  return g_strv_builder_end (builder);
}

void
wf_route_session_avoid_tag (WfRouteSession *self, const char *tag, gboolean avoid)
{
  /* Only a departure from the venue's own rule is kept, so that a later change to the rule takes effect. */
  const gboolean departs = avoid != wf_request_avoids (&(WfRequest){ 0 }, self->editor->venue, tag);
  g_auto (GStrv) avoided = set_membership (self->request->avoid, tag, departs && avoid);
  g_auto (GStrv) allowed = set_membership (self->request->allow, tag, departs && !avoid);
  WfRequest request = *self->request;

  request.avoid = (WfTexts) avoided;
  request.allow = (WfTexts) allowed;
  wf_route_session_set_request (self, &request);
}

void
wf_route_session_set_reach (WfRouteSession *self, double seconds)
{
  self->reach_s = seconds;
  stops_changed (self);
  wf_editor_notify (self->editor, WF_CHANGED_REQUEST | WF_CHANGED_ROUTE);
}

void
wf_route_session_set_stops (WfRouteSession *self, const GArray *stops)
{
  g_array_append_vals (g_array_set_size (self->stops, 0), stops->data, stops->len);
  stops_changed (self);
}
