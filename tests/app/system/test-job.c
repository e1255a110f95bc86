/* Jobs and the worker threads that run them. */

#include <pthread.h>
#include <sys/resource.h>

#include "app/system/wf-job.h"
#include "app/system/wf-workers.h"

#define N_THREADS 16

/* Work blocks until the test lets it go, so the order of events never depends on timing. */
typedef struct {
  WfJob *job;
  GAsyncQueue *started;
  GAsyncQueue *permits;
  GString *delivered;
  guint n_alive;
  int n_saw_cancel;
  int niceness; /* Of the thread that the last work ran on. */
} Bench;

typedef struct {
  Bench *bench;
  const char *name; /* "bad" fails. */
} Work;

static gboolean
work_run (gpointer data, WfProgress *progress, GError **error)
{
  const Work *work = data;

  wf_progress_set (progress, 0.5);
  g_atomic_int_set (&work->bench->niceness, getpriority (PRIO_PROCESS, 0));
  g_async_queue_push (work->bench->started, (gpointer) work->name);
  g_async_queue_pop (work->bench->permits);
  if (wf_progress_cancelled (progress, NULL))
    g_atomic_int_inc (&work->bench->n_saw_cancel);
  if (!g_str_equal (work->name, "bad"))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Failed");
  return FALSE;
}

static void
work_done (gpointer owner, gpointer data, const GError *error)
{
  const Work *work = data;

  g_string_append_printf (((Bench *) owner)->delivered, "[%s %s]", work != NULL ? work->name : "nothing",
                          error != NULL ? error->message : "ok");
}

static void
work_free (gpointer work)
{
  ((Work *) work)->bench->n_alive--;
  g_free (work);
}

static Work *
work_new (Bench *bench, const char *name)
{
  bench->n_alive++;
  return g_memdup2 (&(Work){ bench, name }, sizeof (Work));
}

static Bench *
bench_new_with (const WfJobOps *ops, const char *name)
{
  Bench *self = g_new (Bench, 1);

  *self = (Bench){ wf_job_new (ops, self), g_async_queue_new (), g_async_queue_new (), g_string_new (NULL) };
  wf_job_submit (self->job, work_new (self, name));
  g_async_queue_pop (self->started);
  return self;
}

static Bench *
bench_new_running (const char *name)
{
  static const WfJobOps ops = { work_run, work_done, work_free };

  return bench_new_with (&ops, name);
}

static void
bench_permit (Bench *self, guint n)
{
  for (guint i = 0; i < n; i++)
    g_async_queue_push (self->permits, self);
}

static void
bench_finish (Bench *self)
{
  bench_permit (self, self->n_alive);
  while (self->n_alive > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
bench_free (Bench *self)
{
  g_clear_pointer (&self->job, wf_job_close);
  g_async_queue_unref (self->started);
  g_async_queue_unref (self->permits);
  g_string_free (self->delivered, TRUE);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Bench, bench_free)

static void
test_delivers_answer_or_error (void)
{
  g_autoptr (Bench) bench = bench_new_running ("a");

  g_assert_true (wf_job_is_busy (bench->job));
  g_assert_cmpfloat (wf_job_get_progress (bench->job), ==, 0.5);
  bench_finish (bench);
  g_assert_false (wf_job_is_busy (bench->job));
  wf_job_submit (bench->job, work_new (bench, "bad"));
  bench_finish (bench);
  g_assert_cmpstr (bench->delivered->str, ==, "[a ok][bad Failed]");
}

static void
test_only_the_latest_is_delivered (void)
{
  g_autoptr (Bench) bench = bench_new_running ("a");

  wf_job_submit (bench->job, work_new (bench, "b"));
  wf_job_submit (bench->job, work_new (bench, "c"));
  g_assert_true (wf_job_is_busy (bench->job));
  g_assert_cmpfloat (wf_job_get_progress (bench->job), ==, 0);
  bench_finish (bench);
  g_assert_cmpstr (bench->delivered->str, ==, "[c ok]");
  g_assert_cmpstr (g_async_queue_try_pop (bench->started), ==, "c");
  g_assert_cmpint (bench->n_saw_cancel, ==, 1);
}

static void
test_cancel_is_silent (void)
{
  g_autoptr (Bench) bench = bench_new_running ("a");

  wf_job_submit (bench->job, work_new (bench, "b"));
  wf_job_cancel (bench->job);
  g_assert_false (wf_job_is_busy (bench->job));
  bench_finish (bench);
  g_assert_cmpstr (bench->delivered->str, ==, "");
  g_assert_null (g_async_queue_try_pop (bench->started));
}

static void
test_giving_up_is_told_once (void)
{
  g_autoptr (Bench) bench = bench_new_running ("a");

  wf_job_give_up (bench->job);
  wf_job_give_up (bench->job);
  bench_finish (bench);
  g_assert_cmpstr (bench->delivered->str, ==, "[nothing Cancelled]");
}

static void
test_run_now_overtakes (void)
{
  g_autoptr (Bench) bench = bench_new_running ("a");

  bench_permit (bench, 2);
  wf_job_run_now (bench->job, work_new (bench, "b"));
  g_assert_cmpstr (bench->delivered->str, ==, "[b ok]");
  bench_finish (bench);
  g_assert_cmpstr (bench->delivered->str, ==, "[b ok]");
}

static void
test_owner_may_go_first (void)
{
  g_autoptr (Bench) bench = bench_new_running ("a");

  g_clear_pointer (&bench->job, wf_job_close);
  bench_finish (bench);
  g_assert_cmpstr (bench->delivered->str, ==, "");
  g_assert_cmpint (bench->n_saw_cancel, ==, 1);
}

static void
test_writing_stops_only_when_interrupted (void)
{
  static const WfJobOps ops = { work_run, work_done, work_free, .finishes_unwanted = TRUE };
  g_autoptr (Bench) replaced = bench_new_with (&ops, "a");
  g_autoptr (Bench) interrupted = bench_new_with (&ops, "a");

  wf_job_submit (replaced->job, work_new (replaced, "b"));
  bench_finish (replaced);
  g_assert_cmpint (replaced->n_saw_cancel, ==, 0);
  g_assert_cmpstr (replaced->delivered->str, ==, "[b ok]");

  /* This work goes on regardless, as a save does that has already replaced the file. */
  wf_job_interrupt (interrupted->job);
  g_assert_true (wf_job_is_busy (interrupted->job));
  bench_finish (interrupted);
  g_assert_cmpint (interrupted->n_saw_cancel, ==, 1);
  g_assert_cmpstr (interrupted->delivered->str, ==, "[a ok]");
}

static void
read_niceness_cb (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_int (task, getpriority (PRIO_PROCESS, 0));
}

static void
test_only_workers_have_a_low_priority (void)
{
  const int own = getpriority (PRIO_PROCESS, 0);

  if (own >= PRIO_MAX - 1) {
    g_test_skip ("There is no lower priority");
    return;
  }
  for (int i = 0; i < N_THREADS; i++) {
    g_autoptr (Bench) bench = bench_new_running ("a");
    g_autoptr (GTask) shared = g_task_new (NULL, NULL, NULL, NULL);

    bench_finish (bench);
    g_assert_cmpint (g_atomic_int_get (&bench->niceness), >, own);
    g_task_run_in_thread_sync (shared, read_niceness_cb);
    g_assert_cmpint (g_task_propagate_int (shared, NULL), ==, own);
  }
  g_assert_cmpint (getpriority (PRIO_PROCESS, 0), ==, own);
}

static void
test_jobs_do_not_wait_for_each_other (void)
{
  Bench *benches[N_THREADS];

  /* Each has started while all the earlier ones are still blocked. */
  for (int i = 0; i < N_THREADS; i++)
    benches[i] = bench_new_running ("a");
  for (int i = N_THREADS - 1; i >= 0; i--) {
    bench_finish (benches[i]);
    g_assert_cmpstr (benches[i]->delivered->str, ==, "[a ok]");
    bench_free (benches[i]);
  }
}

static pthread_barrier_t starting_line;

static void
report_thread_cb (gpointer freed)
{
  g_async_queue_push (freed, g_thread_self ());
  g_async_queue_unref (freed);
}

static gpointer
free_on_worker_cb (gpointer freed)
{
  pthread_barrier_wait (&starting_line);
  wf_free_on_worker (g_async_queue_ref (freed), report_thread_cb);
  return NULL;
}

static void
test_any_thread_may_free_on_a_worker (void)
{
  g_autoptr (GAsyncQueue) freed = g_async_queue_new ();
  GThread *threads[N_THREADS];

  pthread_barrier_init (&starting_line, NULL, N_THREADS);
  for (int i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new ("caller", free_on_worker_cb, freed);
  for (int i = 0; i < N_THREADS; i++)
    g_thread_join (threads[i]);
  pthread_barrier_destroy (&starting_line);

  /* A second pool would have a thread of its own. */
  const GThread *worker = g_async_queue_pop (freed);

  g_assert_true (worker != g_thread_self ());
  for (int i = 1; i < N_THREADS; i++)
    g_assert_true (g_async_queue_pop (freed) == worker);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* First, so that its threads race to make the pool. */
  g_test_add_func ("/job/any-thread-may-free-on-a-worker", test_any_thread_may_free_on_a_worker);
  g_test_add_func ("/job/delivers-answer-or-error", test_delivers_answer_or_error);
  g_test_add_func ("/job/only-the-latest-is-delivered", test_only_the_latest_is_delivered);
  g_test_add_func ("/job/cancel-is-silent", test_cancel_is_silent);
  g_test_add_func ("/job/giving-up-is-told-once", test_giving_up_is_told_once);
  g_test_add_func ("/job/run-now-overtakes", test_run_now_overtakes);
  g_test_add_func ("/job/owner-may-go-first", test_owner_may_go_first);
  g_test_add_func ("/job/writing-stops-only-when-interrupted", test_writing_stops_only_when_interrupted);
  g_test_add_func ("/job/only-workers-have-a-low-priority", test_only_workers_have_a_low_priority);
  g_test_add_func ("/job/jobs-do-not-wait-for-each-other", test_jobs_do_not_wait_for_each_other);
  return g_test_run ();
}
