#include "cli/wf-sampling.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "base/wf-number.h"
#include "cli/wf-option.h"
#include "picture/wf-picture-error.h"

gboolean
wf_sampling_parse_point (const char *option, const char *text, WfPoint *point, GError **error)
{
  if (text == NULL)
    return wf_fail (error, WF_ERROR_INVALID, _ ("Give a point on a path, with %s X,Y"), option);

  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  if (g_strv_length (parts) != 2 || !wf_number_parse (parts[0], &point->x) ||
      !wf_number_parse (parts[1], &point->y))
    return wf_fail (error, WF_ERROR_INVALID, _ ("%s takes a point such as 120,45.5, not “%s”"), option, text);
  return TRUE;
}

/* Finds the number by which the user's page @ordinal is loaded. */
static gboolean
find_page (const char *path, int ordinal, int *page, GError **error)
{
  *page = ordinal;
  if (ordinal == 1)
    return TRUE;

  g_autoptr (GArray) pages = wf_picture_list_pages (path, error);

  if (pages == NULL)
    return FALSE;
  if (!wf_picture_check_page (ordinal, (int) pages->len, error)) {
    wf_error_name_file (error, path);
    return FALSE;
  }
  *page = g_array_index (pages, int, ordinal - 1);
  return TRUE;
}

gboolean
wf_sampling_load (WfSampling *self, const WfArguments *arguments, const WfSamplingOptions *typed,
                  GError **error)
{
  const guint n_samples = typed->samples != NULL ? g_strv_length (typed->samples) : 1;
  g_autofree WfPoint *samples = g_new0 (WfPoint, n_samples);
  WfWalkableOptions options = { .samples = samples, .n_samples = n_samples, .tolerance = NAN };
  guint page = 1;

  for (guint i = 0; i < n_samples; i++) {
    if (!wf_sampling_parse_point ("--sample", typed->samples != NULL ? typed->samples[i] : NULL, &samples[i],
                                  error))
      return FALSE;
  }
  self->gap = NAN;
  if (!wf_option_parse_amount ("--tolerance", typed->tolerance, 100, &options.tolerance, error) ||
      !wf_option_parse_length ("--gap", typed->gap, &self->gap, error) ||
      !wf_option_parse_whole ("--page", typed->page, 1, G_MAXINT, &page, error) ||
      !find_page (arguments->operands[0], (int) page, &self->page, error))
    return FALSE;

  g_autoptr (WfPicture) picture = wf_picture_load (arguments->operands[0], self->page, NULL, error);

  if (picture == NULL)
    return FALSE;
  self->info = *wf_picture_get_info (picture);
  self->walkable = wf_walkable_new (picture, &options, NULL, error);
  return self->walkable != NULL;
}

void
wf_sampling_clear (WfSampling *self)
{
  g_clear_pointer (&self->walkable, wf_walkable_unref);
}
