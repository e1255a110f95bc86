#include "base/wf-error.h"

GQuark
wf_error_quark (void)
{
  return g_quark_from_static_string ("wf-error-quark");
}

gboolean
wf_fail (GError **error, WfError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (WF_ERROR, (int) code, format, args));
  va_end (args);
  return FALSE;
}
