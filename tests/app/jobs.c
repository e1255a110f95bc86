#include "app/jobs.h"

#include "app/system/wf-job.h"

/* The linker chooses these names. */
void __real_wf_job_submit (WfJob *job, gpointer work);
void __wrap_wf_job_submit (WfJob *job, gpointer work);

static GQueue submitted = G_QUEUE_INIT;
static gboolean is_counting = TRUE;

void
__wrap_wf_job_submit (WfJob *job, gpointer work)
{
  if (is_counting && g_queue_find (&submitted, job) == NULL)
    g_queue_push_tail (&submitted, wf_job_ref (job));
  __real_wf_job_submit (job, work);
}

gboolean
jobs_are_busy (void)
{
  while (!g_queue_is_empty (&submitted) && !wf_job_is_busy (g_queue_peek_head (&submitted)))
    wf_job_unref (g_queue_pop_head (&submitted));
  return !g_queue_is_empty (&submitted);
}

static void
set_counting_cb (gpointer counts)
{
  is_counting = GPOINTER_TO_INT (counts);
}

void
jobs_count_only_painting (gpointer frame_clock)
{
  is_counting = FALSE;
  g_queue_clear_full (&submitted, (GDestroyNotify) wf_job_unref);
  g_signal_connect_swapped (frame_clock, "before-paint", G_CALLBACK (set_counting_cb),
                            GINT_TO_POINTER (TRUE));
  g_signal_connect_swapped (frame_clock, "after-paint", G_CALLBACK (set_counting_cb),
                            GINT_TO_POINTER (FALSE));
}
