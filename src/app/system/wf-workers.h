#pragma once

/* The editor's worker threads. They run at a lower priority than the main thread, so that the window stays
 * responsive. They are not GLib's shared threads, because a process may not raise a priority again. */

#include <gio/gio.h>

/* Like g_task_run_in_thread(), on a worker. It starts at once, however many others are running. */
void wf_run_on_worker (GTask *task, GTaskThreadFunc func);

/* Frees @data on a worker, for things so large that freeing them would delay a frame. @data may be NULL.
 * Any thread may call this. */
void wf_free_on_worker (gpointer data, GDestroyNotify free_data);
