#pragma once

/* Runs other programs from tests. */

#include <glib.h>

/* Skips the running test, and returns TRUE, if @program is not installed. */
gboolean wf_test_skip_without (const char *program);

/* The standard output of a command, which must succeed. */
char *wf_test_run (const char *const *command);

#define WF_TEST_RUN(...) wf_test_run ((const char *const[]){ __VA_ARGS__, NULL })
