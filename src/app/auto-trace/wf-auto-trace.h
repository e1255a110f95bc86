#pragma once

#include "app/auto-trace/wf-trace-inputs.h"
#include "app/auto-trace/wf-walkable-overlay.h"
#include "app/editor/wf-editor.h"

/* One auto-trace of the current floor's picture, from the first sample until it is accepted. The venue is
 * untouched until then. An answer is dropped as soon as its question changes, and the editor hears of each
 * change as one of its overlay. Read the fields freely. */
typedef struct {
  WfEditor *editor;
  WfId floor;
  WfPicture *picture; /* NULL if there is none, or it has not loaded. */
  WfPictureTransform transform;

  WfTraceInputs *inputs;
  GPtrArray *earlier_inputs;
  double tolerance;  /* NAN to have it worked out, like the next. */
  double gap_widths; /* In widths of the path. */

  /* NULL until they are known. */
  WfWalkable *walkable;
  WfWalkableOverlay *overlay; /* It outlives a brush stroke, since the newer marks can be painted over it. */
  guint n_marks_in_overlay;
  WfProposal *proposal; /* In the picture's units. */
  GArray *junctions;    /* Of WfPoint, likewise. */
  double length;

  gboolean is_accepting;
  WfJob *finding, *proposing, *joining;
} WfAutoTrace;

WfAutoTrace *wf_auto_trace_new (WfEditor *editor);
void wf_auto_trace_free (WfAutoTrace *self);

/* Whether it is still about the floor and the picture that are shown; if so, it follows their placement. */
gboolean wf_auto_trace_sync (WfAutoTrace *self);

/* These take floor units. */
void wf_auto_trace_add_sample (WfAutoTrace *self, WfPoint at);
void wf_auto_trace_set_region (WfAutoTrace *self, WfRing region);
void wf_auto_trace_brush (WfAutoTrace *self, WfRing stroke, double radius, gboolean adds);

void wf_auto_trace_remove_sample (WfAutoTrace *self, guint index);

/* Undoes the last of the changes above, and says whether there was one. */
gboolean wf_auto_trace_take_back (WfAutoTrace *self);

void wf_auto_trace_set_tolerance (WfAutoTrace *self, double tolerance);
void wf_auto_trace_set_gap (WfAutoTrace *self, double gap_widths);

gboolean wf_auto_trace_is_busy (const WfAutoTrace *self);
double wf_auto_trace_get_progress (const WfAutoTrace *self);

/* There is something to accept, or may be once the work is done. */
gboolean wf_auto_trace_can_accept (const WfAutoTrace *self);

/* Adds the network as one step, as soon as it is ready, and returns to the Select tool. */
void wf_auto_trace_accept (WfAutoTrace *self);

void wf_auto_trace_draw (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene);

/* Strokes the path as the brush shows, and clears it. */
void wf_auto_trace_stroke_brush (cairo_t *cr, double radius_px, gboolean adds);
