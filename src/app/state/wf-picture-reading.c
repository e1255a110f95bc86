#include "app/state/wf-picture-reading.h"

#include "app/system/wf-job.h"
#include "trace/names/wf-label-cache.h"
#include "trace/names/wf-label-filter.h"
#include "trace/plan/wf-plan-reader.h"

typedef struct {
  WfPicture *picture;
  WfPlan *plan;
  GArray *labels;
  GError *labels_error;
} Found;

struct WfPictureReading {
  Found found;
  WfJob *plan_job, *labels_job; /* Each is NULL until it is asked for. */
  gboolean knows_plan;
  void (*changed) (gpointer owner);
  gpointer owner;
};

static void
found_clear (Found *self)
{
  g_clear_pointer (&self->plan, wf_plan_unref);
  g_clear_pointer (&self->labels, g_array_unref);
  g_clear_error (&self->labels_error);
  wf_picture_unref (self->picture);
}

static void
found_free (gpointer self)
{
  found_clear (self);
  g_free (self);
}

GArray *
wf_picture_read_labels (WfPicture *picture, WfProgress *progress, GError **error)
{
  g_autoptr (GArray) all = wf_label_cache_read (picture, progress, error);

  return all != NULL ? wf_labels_select_names (all) : NULL;
}

static gboolean
plan_run (gpointer work, WfProgress *progress, GError **error)
{
  Found *found = work;

  found->plan = wf_plan_read (found->picture, NULL, 0, progress, NULL);
  return TRUE;
}

static void
plan_done (gpointer owner, gpointer work, const GError *error)
{
  WfPictureReading *self = owner;

  self->found.plan = g_steal_pointer (&((Found *) work)->plan);
  self->knows_plan = TRUE;
  self->changed (self->owner);
}

static gboolean
labels_run (gpointer work, WfProgress *progress, GError **error)
{
  Found *found = work;

  found->labels = wf_picture_read_labels (found->picture, progress, &found->labels_error);
  return TRUE;
}

static void
labels_done (gpointer owner, gpointer work, const GError *error)
{
  WfPictureReading *self = owner;
  Found *found = work;

  self->found.labels = g_steal_pointer (&found->labels);
  self->found.labels_error = g_steal_pointer (&found->labels_error);
  self->changed (self->owner);
}

static const WfJobOps plan_ops = { plan_run, plan_done, found_free };
static const WfJobOps labels_ops = { labels_run, labels_done, found_free };

static WfJob *
start (WfPictureReading *self, const WfJobOps *ops)
{
  WfJob *job = wf_job_new (ops, self);

  wf_job_submit (job, g_memdup2 (&(Found){ wf_picture_ref (self->found.picture) }, sizeof (Found)));
  return job;
}

WfPictureReading *
wf_picture_reading_new (WfPicture *picture, void (*changed) (gpointer owner), gpointer owner)
{
  WfPictureReading *self = g_new (WfPictureReading, 1);

  *self = (WfPictureReading){ { wf_picture_ref (picture) }, .changed = changed, .owner = owner };
  return self;
}

void
wf_picture_reading_free (WfPictureReading *self)
{
  g_clear_pointer (&self->plan_job, wf_job_close);
  g_clear_pointer (&self->labels_job, wf_job_close);
  found_clear (&self->found);
  g_free (self);
}

void
wf_picture_reading_start_plan (WfPictureReading *self)
{
  if (self != NULL && self->plan_job == NULL)
    self->plan_job = start (self, &plan_ops);
}

gboolean
wf_picture_reading_knows_plan (const WfPictureReading *self)
{
  return self != NULL && self->knows_plan;
}

const WfPlan *
wf_picture_reading_get_plan (const WfPictureReading *self)
{
  return self != NULL ? self->found.plan : NULL;
}

GArray *
wf_picture_reading_peek_labels (const WfPictureReading *self)
{
  return self != NULL ? self->found.labels : NULL;
}

GArray *
wf_picture_reading_fetch_labels (WfPictureReading *self)
{
  if (self != NULL && self->labels_job == NULL)
    self->labels_job = start (self, &labels_ops);
  return wf_picture_reading_peek_labels (self);
}

GError *
wf_picture_reading_steal_labels_error (WfPictureReading *self)
{
  return self != NULL ? g_steal_pointer (&self->found.labels_error) : NULL;
}
