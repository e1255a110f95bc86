#pragma once

/* Wide lines with round ends, painted as one shape so that they are no darker where they overlap. On an image
 * it builds a distance field of the lines and shades the pixels from that, which is many times quicker than
 * cairo's stroking. On other surfaces it strokes with cairo. */

#include "render/drawing/wf-pixel-access.h"

typedef struct {
  WfColour colour;
  double alpha, width_px;
} WfStroke;

typedef struct {
  cairo_t *cr;
  const WfViewport *viewport;
  const WfStroke *strokes;
  guint n_strokes;
  WfBox within; /* Lines outside this box, in floor units, cannot show. */

  WfPixelAccess access; /* If its surface is NULL, the lines go into cairo's path. */
  float radius;
  guint8 *closeness; /* For each pixel of the clip: from 0 at the radius to 255 on a line. */
  guint8 *is_used;   /* For each run of pixels in a row, whether its closeness has been set. */
} WfWideLines;

/* The @strokes are painted over each other, and the widest must come first. Draw nothing else on @cr until
 * wf_wide_lines_end(). */
void wf_wide_lines_begin (WfWideLines *self, cairo_t *cr, const WfViewport *viewport, const WfStroke *strokes,
                          guint n_strokes);

/* The ends are in floor units. Equal ends give a dot. */
void wf_wide_lines_add (WfWideLines *self, WfPoint from, WfPoint to);
void wf_wide_lines_end (WfWideLines *self);
