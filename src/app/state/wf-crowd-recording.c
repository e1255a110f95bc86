#include "app/state/wf-crowd-recording.h"

#include "app/system/wf-workers.h"
#include "base/wf-array.h"

/* With this many keyframes, every other one is dropped and the interval doubles, so that memory is bounded.
 */
#define MAX_KEYFRAMES 256
#define FIRST_INTERVAL_S 0.5

/* A spot that delays each person by less than this is not reported as a hold-up. */
#define MIN_DELAY_S 0.2

struct WfCrowdRecording {
  WfRouteQuery *query;
  guint n_people;
  guint32 seed;
  WfCrowdOutcome outcome;

  GMutex lock;
  GPtrArray *keyframes; /* Of WfCrowd, in order. */
};

WfCrowdRecording *
wf_crowd_recording_new (WfRouteQuery *query, guint n_people, guint32 seed)
{
  WfCrowdRecording *self = g_atomic_rc_box_new0 (WfCrowdRecording);

  self->query = wf_route_query_ref (query);
  self->n_people = n_people;
  self->seed = seed;
  self->keyframes = g_ptr_array_new_with_free_func ((GDestroyNotify) wf_crowd_free);
  g_mutex_init (&self->lock);
  return self;
}

WfCrowdRecording *
wf_crowd_recording_ref (WfCrowdRecording *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
recording_clear (gpointer data)
{
  WfCrowdRecording *self = data;

  g_mutex_clear (&self->lock);
  g_ptr_array_unref (self->keyframes);
  g_clear_pointer (&self->outcome.holdups, g_array_unref);
  wf_route_query_unref (self->query);
}

static void
release (gpointer self)
{
  g_atomic_rc_box_release_full (self, recording_clear);
}

void
wf_crowd_recording_unref (WfCrowdRecording *self)
{
  wf_free_on_worker (self, release);
}

static void
add_keyframe (WfCrowdRecording *self, const WfCrowd *crowd)
{
  WfCrowd *keyframe = wf_crowd_copy (crowd);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_ptr_array_add (self->keyframes, keyframe);
}

static void
thin_keyframes (WfCrowdRecording *self)
{
  for (guint i = 1; i < self->keyframes->len; i++) {
    g_mutex_lock (&self->lock);

    WfCrowd *dropped = g_ptr_array_steal_index (self->keyframes, i);

    g_mutex_unlock (&self->lock);
    wf_crowd_free (dropped);
  }
}

static int
compare_holdups (gconstpointer data_a, gconstpointer data_b)
{
  const WfHoldup *a = data_a;
  const WfHoldup *b = data_b;

  return (a->person_seconds > b->person_seconds) - (a->person_seconds < b->person_seconds);
}

static GArray *
rank_holdups (const WfCrowd *crowd)
{
  g_autoptr (GArray) all = wf_crowd_list_holdups (crowd);
  GArray *ranked = WF_ARRAY_NEW (WfHoldup);

  WF_ARRAY_FOREACH (const WfHoldup, holdup, all) {
    if (holdup->person_seconds >= MIN_DELAY_S * wf_crowd_get_n_people (crowd))
      g_array_append_vals (ranked, holdup, 1);
  }
  g_array_sort (ranked, compare_holdups);
  return ranked;
}

gboolean
wf_crowd_recording_run (WfCrowdRecording *self, WfProgress *progress, GError **error)
{
  g_autoptr (WfCrowd) crowd = wf_crowd_new (self->query->trip, self->n_people, self->seed, error);
  double interval_s = FIRST_INTERVAL_S;

  if (crowd == NULL)
    return FALSE;
  add_keyframe (self, crowd);
  while (!wf_crowd_is_over (crowd)) {
    if (wf_progress_cancelled (progress, error))
      return FALSE;
    if (self->keyframes->len > MAX_KEYFRAMES) {
      thin_keyframes (self);
      interval_s *= 2;
    }
    wf_crowd_advance_to (crowd, interval_s * self->keyframes->len);
    add_keyframe (self, crowd);
  }
  self->outcome = (WfCrowdOutcome){ wf_crowd_get_result (crowd), rank_holdups (crowd) };
  return TRUE;
}

double
wf_crowd_recording_get_seconds (WfCrowdRecording *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->keyframes->len > 0 ? wf_crowd_get_seconds (self->keyframes->pdata[self->keyframes->len - 1])
                                  : 0;
}

WfCrowd *
wf_crowd_recording_dup_keyframe (WfCrowdRecording *self, double earliest_s, double latest_s)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  for (guint i = self->keyframes->len; i > 0; i--) {
    const WfCrowd *keyframe = self->keyframes->pdata[i - 1];

    if (wf_crowd_get_seconds (keyframe) <= latest_s)
      return wf_crowd_get_seconds (keyframe) >= earliest_s ? wf_crowd_copy (keyframe) : NULL;
  }
  return NULL;
}

const WfCrowdOutcome *
wf_crowd_recording_get_outcome (const WfCrowdRecording *self)
{
  return &self->outcome;
}
