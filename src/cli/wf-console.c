#include "cli/wf-console.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "base/wf-prefix.h"

/* The errno of the first write that failed. */
static int write_failure;

void
wf_console_init (void)
{
  wf_prefix_start_locale ();

  /* Cron jobs and containers run in the C locale, yet their arguments are UTF-8. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");

  /* These would end the program before it could remove a temporary file or give its exit status. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
}

gboolean
wf_console_write (const GString *text)
{
  if (write_failure == 0 && fwrite (text->str, 1, text->len, stdout) != text->len)
    write_failure = errno;
  return write_failure == 0;
}

gboolean
wf_console_finish (void)
{
  if (write_failure == 0 && fflush (stdout) != 0)
    write_failure = errno;

  /* Whoever pipes into `head` needs no telling. */
  if (write_failure != 0 && write_failure != EPIPE) {
    g_autofree char *message =
        g_strdup_printf (_ ("Standard output cannot be written: %s"), g_strerror (write_failure));

    wf_console_tell (message);
  }
  return write_failure == 0;
}

void
wf_console_tell (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  fprintf (stderr, WF_PROGRAM ": %s\n", valid);
}

void
wf_console_warn (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *warning = g_strdup_vprintf (format, arguments);
  g_autofree char *message = g_strdup_printf (_ ("warning: %s"), warning);

  va_end (arguments);
  wf_console_tell (message);
}
