#include "cli/wf-sampling.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "base/wf-number.h"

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
wf_sampling_parse_length (const char *option, const char *text, double *length, GError **error)
{
  *length = NAN;
  if (text != NULL && (!wf_number_parse (text, length) || *length < 0))
    return wf_fail (error, WF_ERROR_INVALID, _ ("%s takes a length of 0 or more, not “%s”"), option, text);
  return TRUE;
}

static gboolean
parse_tolerance (const char *text, double *tolerance, GError **error)
{
  *tolerance = NAN;
  if (text != NULL && (!wf_number_parse (text, tolerance) || *tolerance < 0 || *tolerance > 100))
    return wf_fail (error, WF_ERROR_INVALID, _ ("--tolerance takes a number from 0 to 100, not “%s”"), text);
  return TRUE;
}

static gboolean
parse_page (const char *text, int *page, GError **error)
{
  guint64 number = 1;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &number, NULL))
    return wf_fail (error, WF_ERROR_INVALID, _ ("--page takes a whole number from 1, not “%s”"), text);
  *page = (int) number;
  return TRUE;
}

gboolean
wf_sampling_load (WfSampling *self, const WfArguments *arguments, const WfSamplingOptions *typed,
                  GError **error)
{
  const guint n_samples = typed->samples != NULL ? g_strv_length (typed->samples) : 1;
  g_autofree WfPoint *samples = g_new0 (WfPoint, n_samples);
  WfWalkableOptions options = { .samples = samples, .n_samples = n_samples };

  for (guint i = 0; i < n_samples; i++) {
    if (!wf_sampling_parse_point ("--sample", typed->samples != NULL ? typed->samples[i] : NULL, &samples[i],
                                  error))
      return FALSE;
  }
  if (!parse_tolerance (typed->tolerance, &options.tolerance, error) ||
      !wf_sampling_parse_length ("--gap", typed->gap, &self->gap, error) ||
      !parse_page (typed->page, &self->page, error))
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
