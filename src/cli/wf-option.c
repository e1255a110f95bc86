#include "cli/wf-option.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "base/wf-number.h"

gboolean
wf_option_parse_whole (const char *option, const char *text, guint min, guint max, guint *value,
                       GError **error)
{
  guint64 number = *value;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL))
    return wf_fail (error, WF_ERROR_INVALID, _ ("%s takes a whole number from %u to %u, not “%s”"), option,
                    min, max, text);
  *value = (guint) number;
  return TRUE;
}

gboolean
wf_option_parse_amount (const char *option, const char *text, double max, double *value, GError **error)
{
  if (text != NULL && (!wf_number_parse (text, value) || *value < 0 || *value > max))
    return wf_fail (error, WF_ERROR_INVALID, _ ("%s takes a number from 0 to %g, not “%s”"), option, max,
                    text);
  return TRUE;
}

gboolean
wf_option_parse_length (const char *option, const char *text, double *length, GError **error)
{
  if (text != NULL && (!wf_number_parse (text, length) || *length < 0))
    return wf_fail (error, WF_ERROR_INVALID, _ ("%s takes a length of 0 or more, not “%s”"), option, text);
  return TRUE;
}

void
wf_option_suggest_encoding (GError **error)
{
  if (error == NULL || !g_error_matches (*error, WF_ERROR, WF_ERROR_ENCODING))
    return;

  g_autoptr (GError) cause = g_steal_pointer (error);

  /* Translators: follows "…; save it as UTF-8". */
  wf_fail (error, WF_ERROR_ENCODING,
           _ ("%s, or give its encoding with --encoding, such as windows-1252, windows-1250 or UTF-16LE"),
           cause->message);
}
