#pragma once

/* Lets a test wait for background work that the editor keeps to itself. The linker's --wrap sends every call
 * of wf_job_submit() through here. */

#include <glib.h>

/* Whether any job has work whose result is still wanted. */
gboolean jobs_are_busy (void);

/* From now on, only jobs that are submitted while @frame_clock paints a frame count. Those are the canvas's.
 */
void jobs_count_only_painting (gpointer frame_clock);
