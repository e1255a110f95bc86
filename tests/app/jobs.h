#pragma once

/* Lets a test wait for background work that the editor keeps to itself. The linker's --wrap sends every call
 * of wf_job_submit() through here. */

#include <glib.h>

/* Whether any job has work whose result is still wanted. */
gboolean jobs_are_busy (void);
