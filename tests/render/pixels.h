#pragma once

/* Helpers that read what was drawn on an image surface. */

#include "render/drawing/wf-pen.h"

/* Opaque, and all of one colour. */
cairo_surface_t *pixels_new (int width, int height, WfColour colour);
cairo_surface_t *pixels_read_png (GBytes *bytes);

WfColour pixels_get (cairo_surface_t *image, WfPoint at);

/* How many pixels in @box have exactly this colour. The box may reach beyond the image. */
guint pixels_count (cairo_surface_t *image, WfBox box, WfColour colour);

/* The box round all the pixels of this colour; empty if there are none. */
WfBox pixels_find (cairo_surface_t *image, WfColour colour);

/* The most that any channel of a pixel differs between two images of one size. */
int pixels_compare (cairo_surface_t *a, cairo_surface_t *b);

/* Whether there is such a pixel within @reach of @at, across or down. */
static inline gboolean
pixels_has_near (cairo_surface_t *image, WfPoint at, double reach, WfColour colour)
{
  return pixels_count (image, wf_box_around (at, reach), colour) > 0;
}
