/* Adds and takes back the user's marks of a WfAutoTrace. */

#include <glib/gi18n.h>

#include "app/auto-trace/wf-auto-trace-private.h"
#include "base/wf-array.h"
#include "trace/auto/wf-run-removal.h"

static WfTraceInputs *
revise_inputs (WfAutoTrace *self)
{
  g_ptr_array_add (self->earlier_inputs, wf_trace_inputs_copy (self->inputs));
  return self->inputs;
}

/* Converts @at to the picture's units, and says whether it is on the picture. */
static gboolean
locate (const WfAutoTrace *self, WfPoint *at)
{
  const WfPictureInfo *info = wf_picture_get_info (self->picture);

  *at = wf_picture_transform_to_picture (&self->transform, *at);
  return wf_box_contains ((WfBox){ 0, 0, info->width, info->height }, *at);
}

void
wf_auto_trace_add_sample (WfAutoTrace *self, WfPoint at)
{
  if (!locate (self, &at)) {
    wf_editor_say (self->editor, _ ("Click a path in the picture"));
    return;
  }
  wf_trace_inputs_add_sample (revise_inputs (self), self->picture, at);
  wf_auto_trace_find_again (self, FALSE);
}

void
wf_auto_trace_add_not (WfAutoTrace *self, WfPoint at)
{
  if (!locate (self, &at))
    return;
  g_array_append_val (revise_inputs (self)->nots, at);
  wf_auto_trace_find_again (self, TRUE);
}

void
wf_auto_trace_add_stroke (WfAutoTrace *self, WfRing stroke)
{
  g_autoptr (GArray) points = WF_ARRAY_NEW (WfPoint);

  for (gsize i = 0; i < stroke.n; i++) {
    WfPoint at = stroke.points[i];

    if (locate (self, &at))
      g_array_append_val (points, at);
  }
  if (points->len < 2) {
    wf_editor_say (self->editor, _ ("Drag along a path in the picture"));
    return;
  }

  GArray *removals = revise_inputs (self)->removals;

  /* A stroke along a run that was removed brings it back. */
  for (guint i = removals->len; i-- > 0 && self->whole != NULL;) {
    double least = INFINITY;

    for (guint k = 1; k < points->len; k++)
      least = MIN (least, wf_segment_distance (g_array_index (points, WfPoint, k - 1),
                                               g_array_index (points, WfPoint, k),
                                               g_array_index (removals, WfPoint, i)));
    if (least <= self->whole->path_width)
      g_array_remove_index (removals, i);
  }
  g_ptr_array_add (self->inputs->strokes, g_steal_pointer (&points));
  wf_auto_trace_find_again (self, TRUE);
}

static gboolean
select_run (const WfAutoTrace *self, WfPoint *at, double reach, WfRuns *runs)
{
  return wf_auto_trace_is_offered (self) && !self->is_accepting && locate (self, at) &&
         wf_run_removal_select (runs, self->proposal, self->walkable->anchors, at,
                                reach / wf_picture_transform_get_scale (&self->transform));
}

gboolean
wf_auto_trace_select_run (const WfAutoTrace *self, WfPoint at, double reach, WfRuns *runs)
{
  return select_run (self, &at, reach, runs);
}

gboolean
wf_auto_trace_remove_run (WfAutoTrace *self, WfPoint at, double reach)
{
  g_auto (WfRuns) runs = { 0 };

  if (!select_run (self, &at, reach, &runs))
    return FALSE;
  g_array_append_val (revise_inputs (self)->removals, at);
  wf_auto_trace_apply_removals (self);
  wf_editor_queue_redraw (self->editor);
  return TRUE;
}

gboolean
wf_auto_trace_remove_runs (WfAutoTrace *self, WfRing stroke, double reach)
{
  g_autoptr (GArray) line = WF_ARRAY_NEW (WfPoint);

  if (!wf_auto_trace_is_offered (self) || self->is_accepting)
    return FALSE;
  for (gsize i = 0; i < stroke.n; i++)
    g_array_append_vals (
        line, (WfPoint[]){ wf_picture_transform_to_picture (&self->transform, stroke.points[i]) }, 1);

  g_autoptr (GArray) points = wf_run_removal_list_touched (
      self->proposal, wf_ring_from_array (line), reach / wf_picture_transform_get_scale (&self->transform));

  if (points->len == 0)
    return FALSE;
  g_array_append_vals (revise_inputs (self)->removals, points->data, points->len);
  wf_auto_trace_apply_removals (self);
  wf_editor_queue_redraw (self->editor);
  return TRUE;
}

void
wf_auto_trace_remove_sample (WfAutoTrace *self, guint index)
{
  wf_trace_inputs_remove_sample (revise_inputs (self), index);
  wf_auto_trace_find_again (self, FALSE);
}

void
wf_auto_trace_set_region (WfAutoTrace *self, WfRing region)
{
  GArray *corners = g_array_set_size (revise_inputs (self)->region, (guint) region.n);

  for (gsize i = 0; i < region.n; i++)
    g_array_index (corners, WfPoint, i) =
        wf_picture_transform_to_picture (&self->transform, region.points[i]);
  wf_auto_trace_find_again (self, FALSE);
}

void
wf_auto_trace_brush (WfAutoTrace *self, WfRing stroke, double radius, gboolean adds)
{
  GArray *marks = revise_inputs (self)->marks;

  for (gsize i = stroke.n > 1 ? 1 : 0; i < stroke.n; i++) {
    const WfBrushMark mark = { wf_picture_transform_to_picture (&self->transform,
                                                                stroke.points[i > 0 ? i - 1 : 0]),
                               wf_picture_transform_to_picture (&self->transform, stroke.points[i]),
                               radius / wf_picture_transform_get_scale (&self->transform), adds };

    g_array_append_val (marks, mark);
  }
  wf_auto_trace_find_again (self, TRUE);
}

gboolean
wf_auto_trace_take_back (WfAutoTrace *self)
{
  if (self->earlier_inputs->len == 0)
    return FALSE;
  wf_trace_inputs_free (self->inputs);
  self->inputs = g_ptr_array_steal_index (self->earlier_inputs, self->earlier_inputs->len - 1);
  wf_auto_trace_find_again (self, FALSE);
  return TRUE;
}
