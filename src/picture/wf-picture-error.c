#include "picture/wf-picture-error.h"

#include <errno.h>

#include "picture/wf-picture-info.h"

gboolean
wf_picture_fail_damaged (GError **error, const char *format_name, const char *detail)
{
  if (detail == NULL)
    return wf_fail (error, WF_ERROR_INVALID, _ ("The %s file is damaged or cut short"), format_name);

  g_autofree char *text = g_strstrip (g_utf8_make_valid (detail, -1));
  return wf_fail (error, WF_ERROR_INVALID, _ ("The %s file is damaged or cut short (%s)"), format_name, text);
}

gboolean
wf_picture_fail_errno (GError **error, int number)
{
  return wf_fail (error, number == ENOENT ? WF_ERROR_NOT_FOUND : WF_ERROR_INVALID, "%s", g_strerror (number));
}

gboolean
wf_picture_check_page (int page, int n_pages, GError **error)
{
  if (page >= 1 && page <= n_pages)
    return TRUE;
  return wf_fail (error, WF_ERROR_INVALID,
                  g_dngettext (GETTEXT_PACKAGE, "There is no page %d: the file has %d page",
                               "There is no page %d: the file has %d pages", n_pages),
                  page, n_pages);
}

gboolean
wf_picture_check_pixels (guint32 width, guint32 height, GError **error)
{
  if ((guint64) width * height <= WF_PICTURE_MAX_PIXELS)
    return TRUE;
  return wf_fail (error, WF_ERROR_TOO_LARGE,
                  _ ("The picture is too large: it has %u × %u pixels, "
                     "and the limit is 268 megapixels (16384 × 16384)"),
                  width, height);
}
