#pragma once

#include <glib.h>

/* Results go to standard output and messages to standard error, always as UTF-8. g_print() would turn a name
 * into question marks under some locales. */

#define WF_PROGRAM "wayfinder-cli"

/* Takes up the user's locale. Call it first. */
void wf_console_init (void);

/* FALSE once any write has failed, so that long work can stop. wf_console_finish() reports it. */
gboolean wf_console_write (const GString *text);

/* Flushes the results. FALSE if they did not all arrive. */
gboolean wf_console_finish (void);

void wf_console_tell (const char *message);
void wf_console_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);
