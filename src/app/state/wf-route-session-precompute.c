#include "app/state/wf-route-session-private.h"

/* Looking ahead can wait until a run of edits pauses. */
#define PAUSE_MS 150

typedef struct {
  WfPlan *plan; /* For its venue, request and graph. */
  WfStop start;
  WfOutlook *outlook;
} Survey;

static void
survey_free (gpointer data)
{
  Survey *survey = data;

  wf_free_elsewhere (survey->outlook, (GDestroyNotify) wf_outlook_unref);
  wf_plan_unref (survey->plan);
  g_free (survey);
}

static gboolean
survey_run (gpointer work, WfProgress *progress, GError **error)
{
  Survey *survey = work;

  survey->outlook = wf_router_dup_outlook (survey->plan->router, wf_plan_get_graph (survey->plan),
                                           &survey->start, progress);
  return !wf_progress_cancelled (progress, error);
}

static void
set_outlook (WfJourney *self, WfOutlook *outlook)
{
  if (outlook == self->outlook)
    return;
  wf_free_elsewhere (self->outlook, (GDestroyNotify) wf_outlook_unref);
  self->outlook = outlook != NULL ? wf_outlook_ref (outlook) : NULL;
  wf_editor_notify (self->editor, WF_CHANGED_TIMES);
}

static void
survey_done (gpointer owner, gpointer work, const GError *error)
{
  WfJourney *self = owner;
  const Survey *survey = work;

  set_outlook (self, survey->outlook);
  if (wf_journey_is_small (self, 1))
    return;

  const Survey rest = { wf_plan_ref (survey->plan), survey->start, wf_outlook_ref (survey->outlook) };

  wf_job_submit (self->landmarking, g_memdup2 (&rest, sizeof rest));
}

const WfJobOps wf_journey_survey_ops = { survey_run, survey_done, survey_free };

static gboolean
landmarks_run (gpointer work, WfProgress *progress, GError **error)
{
  const Survey *survey = work;

  if (wf_outlook_prepare_reach (survey->outlook, progress))
    wf_graph_add_landmarks (survey->plan->graph, progress);
  return TRUE;
}

/* The outlook and the graph keep what was found, for whoever asks next. */
static void
landmarks_done (gpointer owner, gpointer work, const GError *error)
{
}

const WfJobOps wf_journey_landmark_ops = { landmarks_run, landmarks_done, survey_free };

static Survey *
survey_new (const WfJourney *self)
{
  const Survey survey = { wf_journey_make_plan (self), wf_journey_get_stop (self, 0) };

  return g_memdup2 (&survey, sizeof survey);
}

static gboolean
paused_cb (gpointer data)
{
  WfJourney *self = data;

  self->survey_timer = 0;
  wf_job_submit (self->surveying, survey_new (self));
  return G_SOURCE_REMOVE;
}

void
wf_journey_look_ahead (WfJourney *self, WfJourneyPace pace)
{
  const WfStop start = wf_journey_get_stop (self, 0);

  if (wf_outlook_is_for (self->outlook, self->editor->venue, self->request, &start))
    return;
  g_clear_handle_id (&self->survey_timer, g_source_remove);
  wf_job_cancel (self->surveying);
  wf_job_cancel (self->landmarking);
  if (start.type != WF_STOP_NONE && wf_journey_is_small (self, 1)) {
    wf_job_run_now (self->surveying, survey_new (self));
    return;
  }
  set_outlook (self, NULL);
  if (start.type != WF_STOP_NONE)
    self->survey_timer = g_timeout_add (pace == WF_JOURNEY_AT_ONCE ? 0 : PAUSE_MS, paused_cb, self);
}

gboolean
wf_journey_look_up (const WfJourney *self, const WfStop *end, WfRoute **route)
{
  const WfStop start = wf_journey_get_stop (self, 0);

  if (!wf_outlook_is_for (self->outlook, self->editor->venue, self->request, &start))
    return FALSE;
  *route = wf_outlook_look_up_stop (self->outlook, end);
  return TRUE;
}
