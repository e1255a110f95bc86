#include "app/system/wf-workers.h"

#include <sys/resource.h>
#include <unistd.h>

/* Added to the main thread's. With much more, a busy machine would starve the workers. */
#define EXTRA_NICENESS 5

typedef struct {
  GTask *task;
  GTaskThreadFunc func;
} Call;

typedef struct {
  gpointer data;
  GDestroyNotify free_data;
} Garbage;

/* Both pools are exclusive, so their threads never go back to GLib's shared ones. */
static GThreadPool *task_pool, *garbage_pool;
static guint n_calls; /* Queued or running. */
static GMutex mutex;  /* Guards the three above. */

/* On Linux each thread has its own niceness, and the process id names the main thread. */
static void
lower_priority (void)
{
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, (id_t) getpid ()) + EXTRA_NICENESS);
}

static void
call_cb (gpointer data, gpointer unused)
{
  g_autofree Call *call = data;
  g_autoptr (GTask) task = call->task;

  lower_priority ();
  call->func (task, g_task_get_source_object (task), g_task_get_task_data (task),
              g_task_get_cancellable (task));
  g_mutex_lock (&mutex);
  n_calls--;
  g_mutex_unlock (&mutex);
}

void
wf_run_on_worker (GTask *task, GTaskThreadFunc func)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (task_pool == NULL)
    task_pool = g_thread_pool_new (call_cb, NULL, 1, TRUE, NULL);
  if ((int) ++n_calls > g_thread_pool_get_max_threads (task_pool))
    g_thread_pool_set_max_threads (task_pool, (int) n_calls, NULL);
  g_thread_pool_push (task_pool, g_memdup2 (&(Call){ g_object_ref (task), func }, sizeof (Call)), NULL);
}

static void
free_garbage_cb (gpointer data, gpointer unused)
{
  g_autofree Garbage *garbage = data;

  lower_priority ();
  garbage->free_data (garbage->data);
}

void
wf_free_on_worker (gpointer data, GDestroyNotify free_data)
{
  if (data == NULL)
    return;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (garbage_pool == NULL)
    garbage_pool = g_thread_pool_new (free_garbage_cb, NULL, 1, TRUE, NULL);
  g_thread_pool_push (garbage_pool, g_memdup2 (&(Garbage){ data, free_data }, sizeof (Garbage)), NULL);
}
