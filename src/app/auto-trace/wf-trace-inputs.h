#pragma once

/* What the user has given the auto-tracer: colour samples, a region and brush marks. Positions are in the
 * picture's own units. */

#include "render/drawing/wf-pen.h"
#include "trace/pixels/wf-walkable.h"

typedef struct {
  GArray *samples; /* Of WfPoint. */
  GArray *colours; /* Of WfColour, one for each sample. */
  GArray *region;  /* Of WfPoint. */
  GArray *marks;   /* Of WfBrushMark. */
} WfTraceInputs;

WfTraceInputs *wf_trace_inputs_new (void);
WfTraceInputs *wf_trace_inputs_copy (const WfTraceInputs *self);
void wf_trace_inputs_free (WfTraceInputs *self);

void wf_trace_inputs_add_sample (WfTraceInputs *self, const WfPicture *picture, WfPoint at);
void wf_trace_inputs_remove_sample (WfTraceInputs *self, guint index);

/* The options point into @self. */
WfWalkableOptions wf_trace_inputs_get_options (const WfTraceInputs *self, double tolerance);
