#pragma once

#include "render/drawing/wf-pixel-access.h"

typedef struct {
  WfColour colour;
  double alpha, width_px;
} WfStroke;

/* Wide lines with round ends, painted as one shape, so that they are no darker where they overlap. On an
 * image it notes how near each pixel is to a line, which is many times quicker than cairo's stroking. */
typedef struct {
  cairo_t *cr;
  const WfViewport *viewport;
  const WfStroke *strokes;
  guint n_strokes;
  WfBox within; /* In floor units, what can show. */

  WfPixelAccess access; /* Without a surface, the lines are in cairo's path. */
  float radius;
  guint8 *closeness; /* For each pixel of the clip: from 0 at the radius to 255 on a line. */
  guint8 *is_used;   /* For each short run of those. */
} WfWideLines;

/* The @strokes are laid over each other, the widest first. Draw nothing else until the end. */
void wf_wide_lines_begin (WfWideLines *self, cairo_t *cr, const WfViewport *viewport, const WfStroke *strokes,
                          guint n_strokes);

/* In floor units. Equal ends give a dot. */
void wf_wide_lines_add (WfWideLines *self, WfPoint from, WfPoint to);
void wf_wide_lines_end (WfWideLines *self);
