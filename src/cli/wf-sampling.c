#include "cli/wf-sampling.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "base/wf-number.h"
#include "cli/wf-option.h"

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

gboolean
wf_sampling_load (WfSampling *self, const WfArguments *arguments, const WfSamplingOptions *typed,
                  gboolean needs_sample, GError **error)
{
  const guint n_samples = typed->samples != NULL ? g_strv_length (typed->samples) : needs_sample ? 1 : 0;
  WfWalkableOptions options = { .n_samples = n_samples, .tolerance = NAN };
  guint page = 1;

  self->samples = g_array_set_size (WF_ARRAY_NEW (WfPoint), n_samples);
  for (guint i = 0; i < n_samples; i++) {
    if (!wf_sampling_parse_point ("--sample", typed->samples != NULL ? typed->samples[i] : NULL,
                                  &g_array_index (self->samples, WfPoint, i), error))
      return FALSE;
  }
  self->gap = NAN;
  if (!wf_option_parse_amount ("--tolerance", typed->tolerance, 100, &options.tolerance, error) ||
      !wf_option_parse_length ("--gap", typed->gap, &self->gap, error) ||
      !wf_option_parse_whole ("--page", typed->page, 1, G_MAXINT, &page, error) ||
      !wf_picture_find_page (arguments->operands[0], (int) page, &self->page, error))
    return FALSE;
  self->picture = wf_picture_load (arguments->operands[0], self->page, NULL, error);
  if (self->picture == NULL || n_samples == 0)
    return self->picture != NULL;
  options.samples = WF_ARRAY_DATA (WfPoint, self->samples);
  self->walkable = wf_walkable_new (self->picture, &options, NULL, error);
  return self->walkable != NULL;
}

void
wf_sampling_clear (WfSampling *self)
{
  g_clear_pointer (&self->walkable, wf_walkable_unref);
  g_clear_pointer (&self->picture, wf_picture_unref);
  g_clear_pointer (&self->samples, g_array_unref);
}
