#include "app/state/wf-route-session-private.h"
#include "app/system/wf-workers.h"

/* Looking ahead can wait until a run of edits pauses. */
#define PAUSE_MS 150

typedef struct {
  WfRouteQuery *plan; /* For its venue, request and graph. */
  WfStop start;
  WfPathTree *path_tree;
} Survey;

static void
survey_free (gpointer data)
{
  Survey *survey = data;

  wf_free_on_worker (survey->path_tree, (GDestroyNotify) wf_path_tree_unref);
  wf_route_query_unref (survey->plan);
  g_free (survey);
}

static gboolean
survey_run (gpointer work, WfProgress *progress, GError **error)
{
  Survey *survey = work;

  survey->path_tree = wf_router_dup_outlook (survey->plan->router, wf_route_query_get_graph (survey->plan),
                                             &survey->start, progress);
  return !wf_progress_cancelled (progress, error);
}

static void
set_outlook (WfRouteSession *self, WfPathTree *path_tree)
{
  if (path_tree == self->path_tree)
    return;
  wf_free_on_worker (self->path_tree, (GDestroyNotify) wf_path_tree_unref);
  self->path_tree = path_tree != NULL ? wf_path_tree_ref (path_tree) : NULL;
  wf_editor_notify (self->editor, WF_CHANGED_TIMES);
}

static void
survey_done (gpointer owner, gpointer work, const GError *error)
{
  WfRouteSession *self = owner;
  const Survey *survey = work;

  set_outlook (self, survey->path_tree);
  if (wf_route_session_is_small (self, 1))
    return;

  const Survey rest = { wf_route_query_ref (survey->plan), survey->start,
                        wf_path_tree_ref (survey->path_tree) };

  wf_job_submit (self->landmarking, g_memdup2 (&rest, sizeof rest));
}

const WfJobOps wf_route_session_survey_ops = { survey_run, survey_done, survey_free };

static gboolean
landmarks_run (gpointer work, WfProgress *progress, GError **error)
{
  const Survey *survey = work;

  if (wf_path_tree_prepare_reach (survey->path_tree, progress))
    wf_graph_add_landmarks (survey->plan->graph, progress);
  return TRUE;
}

/* The path tree and the graph keep what was found, for whoever asks next. */
static void
landmarks_done (gpointer owner, gpointer work, const GError *error)
{
}

const WfJobOps wf_route_session_landmark_ops = { landmarks_run, landmarks_done, survey_free };

static Survey *
survey_new (const WfRouteSession *self)
{
  const Survey survey = { wf_route_session_make_query (self), wf_route_session_get_stop (self, 0) };

  return g_memdup2 (&survey, sizeof survey);
}

static gboolean
paused_cb (gpointer data)
{
  WfRouteSession *self = data;

  self->survey_timer = 0;
  wf_job_submit (self->surveying, survey_new (self));
  return G_SOURCE_REMOVE;
}

void
wf_route_session_look_ahead (WfRouteSession *self, WfRouteSessionPace pace)
{
  const WfStop start = wf_route_session_get_stop (self, 0);

  if (wf_path_tree_is_for (self->path_tree, self->editor->venue, self->request, &start))
    return;
  g_clear_handle_id (&self->survey_timer, g_source_remove);
  wf_job_cancel (self->surveying);
  wf_job_cancel (self->landmarking);
  if (start.type != WF_STOP_NONE && wf_route_session_is_small (self, 1)) {
    wf_job_run_now (self->surveying, survey_new (self));
    return;
  }
  set_outlook (self, NULL);
  if (start.type != WF_STOP_NONE)
    self->survey_timer = g_timeout_add (pace == WF_ROUTE_SESSION_AT_ONCE ? 0 : PAUSE_MS, paused_cb, self);
}

gboolean
wf_route_session_look_up (const WfRouteSession *self, const WfStop *end, WfRoute **route)
{
  const WfStop start = wf_route_session_get_stop (self, 0);

  if (!wf_path_tree_is_for (self->path_tree, self->editor->venue, self->request, &start))
    return FALSE;
  *route = wf_path_tree_look_up_stop (self->path_tree, end);
  return TRUE;
}
