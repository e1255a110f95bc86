#include "cli/wf-console.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/wf-json-tree.h"
#include "base/wf-prefix.h"

/* The errno of the first write that failed. */
static int write_failure;
static gboolean escapes_results = TRUE;
static GString *advice;

/* C0, DEL and C1; the line and paragraph separators; the bidirectional overrides and isolates. */
static gboolean
is_control (gunichar c)
{
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

/* Line feeds are kept. The escapes are JSON's, where such characters only occur within strings. */
static GString *
escape (const char *text, gssize size)
{
  g_autofree char *valid = g_utf8_make_valid (text, size);
  GString *escaped = g_string_new (NULL);
  const char *unwritten = valid;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);

    if (c != '\n' && is_control (c)) {
      g_string_append_len (escaped, unwritten, at - unwritten);
      g_string_append_printf (escaped, "\\u%04x", c);
      unwritten = g_utf8_next_char (at);
    }
  }
  return g_string_append (escaped, unwritten);
}

static char *
join_lines (char *text)
{
  return g_strdelimit (text, "\t\r\n", ' ');
}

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

void
wf_console_keep_controls (void)
{
  escapes_results = isatty (STDOUT_FILENO);
}

void
wf_console_append_line (GString *out, const char *format, ...)
{
  const gsize start = out->len;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (out, format, arguments);
  va_end (arguments);
  join_lines (out->str + start);
  if (g_str_has_suffix (format, "\n"))
    out->str[out->len - 1] = '\n';
}

gboolean
wf_console_write (const GString *text)
{
  g_autoptr (GString) escaped = escapes_results ? escape (text->str, (gssize) text->len) : NULL;

  if (escaped != NULL)
    text = escaped;
  if (write_failure == 0 && fwrite (text->str, 1, text->len, stdout) != text->len)
    write_failure = errno;
  return write_failure == 0;
}

void
wf_console_write_json (json_object *value)
{
  g_autoptr (GString) line = g_string_new (wf_json_print (value));

  json_object_put (value);
  wf_console_write (g_string_append_c (line, '\n'));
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

static void
print_message (const char *prefix, const char *message)
{
  g_autofree char *line = g_strdup (message);
  g_autoptr (GString) escaped = escape (join_lines (line), -1);

  fprintf (stderr, "%s%s\n", prefix, escaped->str);
}

void
wf_console_tell (const char *message)
{
  print_message (WF_PROGRAM ": ", message);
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

void
wf_console_advise (const char *format, ...)
{
  va_list arguments;

  if (advice == NULL)
    advice = g_string_new (NULL);
  va_start (arguments, format);
  g_string_append_vprintf (advice, format, arguments);
  va_end (arguments);
  g_string_append_c (advice, '\n');
}

void
wf_console_report (const GError *error)
{
  g_auto (GStrv) lines = g_strsplit (error->message, "\n  ", -1);
  g_autoptr (GString) escaped = advice != NULL ? escape (advice->str, -1) : NULL;

  for (char **line = lines; *line != NULL; line++)
    print_message (line == lines ? WF_PROGRAM ": " : "  ", *line);
  if (escaped != NULL)
    fputs (escaped->str, stderr);
}
