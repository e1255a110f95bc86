#pragma once

#include "render/wf-pen.h"

/* Smooth one-pixel lines written straight into an image: thirty times quicker than cairo for very many. */
typedef struct {
  cairo_surface_t *surface;
  guint8 *pixels;
  int stride;
  double pixel_ratio;
  WfBox clip; /* In device pixels. */
} WfHairlines;

/* FALSE unless @cr draws untransformed on an opaque image. */
gboolean wf_hairlines_begin (WfHairlines *self, cairo_t *cr);
void wf_hairlines_draw (const WfHairlines *self, WfPoint from, WfPoint to, WfColour colour);
void wf_hairlines_end (const WfHairlines *self);
