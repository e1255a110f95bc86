#include "app/auto-trace/wf-trace-inputs.h"

#include "base/wf-array.h"

WfTraceInputs *
wf_trace_inputs_new (void)
{
  const WfTraceInputs empty = { WF_ARRAY_NEW (WfPoint), WF_ARRAY_NEW (WfColour), WF_ARRAY_NEW (WfPoint),
                                WF_ARRAY_NEW (WfBrushMark) };

  return g_memdup2 (&empty, sizeof empty);
}

WfTraceInputs *
wf_trace_inputs_copy (const WfTraceInputs *self)
{
  const WfTraceInputs copy = { g_array_copy (self->samples), g_array_copy (self->colours),
                               g_array_copy (self->region), g_array_copy (self->marks) };

  return g_memdup2 (&copy, sizeof copy);
}

void
wf_trace_inputs_free (WfTraceInputs *self)
{
  g_array_unref (self->samples);
  g_array_unref (self->colours);
  g_array_unref (self->region);
  g_array_unref (self->marks);
  g_free (self);
}

static WfColour
read_colour (const WfPicture *picture, WfPoint at)
{
  guint32 pixel = 0;
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create_for_data ((guint8 *) &pixel, CAIRO_FORMAT_RGB24, 1, 1, sizeof pixel);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_translate (cr, -floor (at.x), -floor (at.y));
  wf_picture_paint (picture, cr);
  cairo_surface_finish (surface);
  return pixel & WF_COLOUR_WHITE;
}

void
wf_trace_inputs_add_sample (WfTraceInputs *self, const WfPicture *picture, WfPoint at)
{
  const WfColour colour = read_colour (picture, at);

  g_array_append_val (self->samples, at);
  g_array_append_val (self->colours, colour);
}

void
wf_trace_inputs_remove_sample (WfTraceInputs *self, guint index)
{
  g_array_remove_index (self->samples, index);
  g_array_remove_index (self->colours, index);
}

WfWalkableOptions
wf_trace_inputs_get_options (const WfTraceInputs *self, double tolerance)
{
  return (WfWalkableOptions){
    .samples = WF_ARRAY_DATA (WfPoint, self->samples),
    .n_samples = self->samples->len,
    .tolerance = tolerance,
    .region = wf_ring_from_array (self->region),
    .marks = WF_ARRAY_DATA (WfBrushMark, self->marks),
    .n_marks = self->marks->len,
  };
}
