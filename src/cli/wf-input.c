#include "cli/wf-input.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-error.h"
#include "cli/wf-console.h"
#include "venue/wf-query.h"
#include "venue/wf-venue-file.h"

static void
warn_of_unknown_tags (const WfVenue *venue, WfTexts tags)
{
  g_autoptr (GPtrArray) known = tags != NULL ? wf_query_tags (venue) : NULL;

  for (; tags != NULL && *tags != NULL; tags++) {
    if (!g_ptr_array_find_with_equal_func (known, *tags, g_str_equal, NULL))
      wf_console_warn (_ ("Nothing in the venue has the tag “%s”"), *tags);
  }
}

WfVenue *
wf_input_load_path (const char *path, GError **error)
{
  g_autofree char *warning = NULL;
  WfVenue *venue = wf_venue_load (path, &warning, NULL, error);

  if (venue != NULL && warning != NULL)
    wf_console_warn ("%s", warning);
  return venue;
}

WfVenue *
wf_input_load (const WfArguments *arguments, GError **error)
{
  WfVenue *venue = wf_input_load_path (arguments->operands[0], error);

  if (venue == NULL)
    return NULL;
  warn_of_unknown_tags (venue, arguments->request.avoid);
  warn_of_unknown_tags (venue, arguments->request.allow);
  return venue;
}

gboolean
wf_input_protect (const WfArguments *arguments, const WfVenue *venue, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (wf_venue_uses_file (venue, NULL, path))
    return wf_fail (error, WF_ERROR_INVALID, _ ("%s: this is the picture of a floor; choose another name"),
                    name);
  if (wf_venue_uses_file (venue, arguments->operands[0], path))
    return wf_fail (error, WF_ERROR_INVALID, _ ("%s: this is the venue itself; choose another name"), name);
  return TRUE;
}

gboolean
wf_input_check_venue_name (const char *path, GError **error)
{
  static const char *const picture_suffixes[] = {
    ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".gif", ".bmp", ".svg", ".svgz", ".pdf", NULL,
  };
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autofree char *name = g_filename_display_name (path);
  const char *suffix = strrchr (lower, '.');

  if (suffix == NULL || !g_strv_contains (picture_suffixes, suffix))
    return TRUE;
  return wf_fail (
      error, WF_ERROR_INVALID,
      _ ("%s: this command writes a venue, not a picture. End the name in .venue.json, and draw that with “%s render”."),
      name, WF_PROGRAM);
}
