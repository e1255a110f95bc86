#pragma once

/* Prints results to standard output and messages to standard error, always as UTF-8. g_print() would turn a
 * name into question marks under some locales.
 *
 * A name may hold control characters, which could command the terminal or reorder a line. They are shown as
 * escapes, such as \u001b, which in JSON stand for the same text. */

#include "base/wf-json.h"

#define WF_PROGRAM "wayfinder-cli"

/* Sets the user's locale. Call it first. */
void wf_console_init (void);

/* For CSV, which has no escapes: leaves the results as they are, unless they go to a terminal. */
void wf_console_keep_controls (void);

/* g_string_append_printf() for one line of text for people: a line break within it becomes a space. */
void wf_console_append_line (GString *out, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* FALSE once any write has failed, so that long work can stop. wf_console_finish() reports it. */
gboolean wf_console_write (const GString *text);

/* Writes @value, which it takes, on one line. */
void wf_console_write_json (json_object *value);

/* Flushes the results. FALSE if they did not all arrive. */
gboolean wf_console_finish (void);

/* Each prints one line. */
void wf_console_tell (const char *message);
void wf_console_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Keeps lines, such as the usage, for wf_console_report() to print below the error. */
void wf_console_advise (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints the error that ended the command. It may go on with a list, each item after "\n  ". */
void wf_console_report (const GError *error);
