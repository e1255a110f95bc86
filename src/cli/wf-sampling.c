#include "cli/wf-sampling.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "base/wf-number.h"
#include "cli/wf-option.h"
#include "trace/pixels/wf-aim.h"
#include "venue/model/wf-area.h"

/* Appends the points of a text such as "1,2,3,4", and says whether it is one. */
static gboolean
parse_points (const char *text, GArray *points)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  for (GStrv part = parts; *part != NULL; part += 2) {
    WfPoint point;

    if (part[1] == NULL || !wf_number_parse (part[0], &point.x) || !wf_number_parse (part[1], &point.y))
      return FALSE;
    g_array_append_val (points, point);
  }
  return TRUE;
}

gboolean
wf_sampling_parse_point (const char *option, const char *text, WfPoint *point, GError **error)
{
  g_autoptr (GArray) points = WF_ARRAY_NEW (WfPoint);

  if (text == NULL)
    return wf_fail (error, WF_ERROR_INVALID, _ ("Give a point on a path, with %s X,Y"), option);
  if (!parse_points (text, points) || points->len != 1)
    return wf_fail (error, WF_ERROR_INVALID, _ ("%s takes a point such as 120,45.5, not “%s”"), option, text);
  *point = g_array_index (points, WfPoint, 0);
  return TRUE;
}

static gboolean
parse_each_point (const char *option, GStrv texts, GArray *points, GError **error)
{
  for (GStrv text = texts; text != NULL && *text != NULL; text++) {
    g_array_set_size (points, points->len + 1);
    if (!wf_sampling_parse_point (option, *text, &WF_ARRAY_LAST (WfPoint, points), error))
      return FALSE;
  }
  return TRUE;
}

gboolean
wf_sampling_parse_line (const char *option, const char *text, GArray *points, GError **error)
{
  return (parse_points (text, points) && points->len >= 2) ||
         wf_fail (error, WF_ERROR_INVALID, _ ("%s takes two or more points, such as 120,45,300,60, not “%s”"),
                  option, text);
}

static gboolean
parse_lines (WfSampling *self, const WfSamplingOptions *typed, GError **error)
{
  for (GStrv text = typed->strokes; text != NULL && *text != NULL; text++) {
    g_ptr_array_add (self->strokes, WF_ARRAY_NEW (WfPoint));
    if (!wf_sampling_parse_line ("--stroke", *text, self->strokes->pdata[self->strokes->len - 1], error))
      return FALSE;
  }
  if (typed->region != NULL && !wf_sampling_parse_line ("--region", typed->region, self->region, error))
    return FALSE;
  if (self->region->len == 2) {
    const WfBox box = wf_ring_get_box (wf_ring_from_array (self->region));

    wf_box_get_corners (box, WF_ARRAY_DATA (WfPoint, g_array_set_size (self->region, 4)));
  }
  return TRUE;
}

gboolean
wf_sampling_load (WfSampling *self, const WfArguments *arguments, const WfSamplingOptions *typed,
                  GError **error)
{
  guint page = 1;

  *self = (WfSampling){ NULL,
                        WF_ARRAY_NEW (WfPoint),
                        WF_ARRAY_NEW (WfPoint),
                        WF_ARRAY_NEW (WfPoint),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                        .tolerance = NAN,
                        .gap = NAN };
  if (!parse_each_point ("--sample", typed->samples, self->samples, error) ||
      !parse_each_point ("--not", typed->nots, self->nots, error) || !parse_lines (self, typed, error) ||
      !wf_option_parse_amount ("--tolerance", typed->tolerance, 100, &self->tolerance, error) ||
      !wf_option_parse_length ("--gap", typed->gap, &self->gap, error) ||
      !wf_option_parse_whole ("--page", typed->page, 1, G_MAXINT, &page, error) ||
      !wf_picture_find_page (arguments->operands[0], (int) page, &self->page, error))
    return FALSE;
  self->picture = wf_picture_load (arguments->operands[0], self->page, NULL, error);
  return self->picture != NULL;
}

void
wf_sampling_clear (WfSampling *self)
{
  g_clear_pointer (&self->picture, wf_picture_unref);
  g_clear_pointer (&self->samples, g_array_unref);
  g_clear_pointer (&self->nots, g_array_unref);
  g_clear_pointer (&self->region, g_array_unref);
  g_clear_pointer (&self->strokes, g_ptr_array_unref);
}

WfWalkable *
wf_sampling_find_walkable (const WfSampling *self, WfWalkableOptions more, GError **error)
{
  g_autoptr (GArray) likeliest =
      wf_sampling_marks_a_path (self) ? NULL : wf_aim_suggest (self->picture, NULL);

  if (likeliest != NULL && likeliest->len == 0) {
    wf_fail (
        error, WF_ERROR_NOT_FOUND,
        _ ("No colour in the picture forms a network of paths. Give a point on a path with --sample X,Y, or a line along one with --stroke."));
    return NULL;
  }
  more.samples = likeliest != NULL ? &g_array_index (likeliest, WfBand, 0).inside
                                   : WF_ARRAY_DATA (WfPoint, self->samples);
  more.n_samples = likeliest != NULL ? 1 : self->samples->len;
  more.tolerance = self->tolerance;
  more.region = wf_ring_from_array (self->region);
  more.strokes = self->strokes;
  more.nots = wf_ring_from_array (self->nots);
  return wf_walkable_new (self->picture, &more, NULL, error);
}
