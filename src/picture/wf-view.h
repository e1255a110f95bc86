#pragma once

#include <cairo.h>
#include <glib.h>

/* How a cairo context shows a picture. */
typedef struct {
  double left, top, right, bottom; /* What the clip leaves of the picture, in user space. */
  double pixels_per_unit;          /* Pixels of the target, or points if it is scalable. */
  gboolean scalable;               /* The target keeps shapes, as a PDF, an SVG or a recording does. */
} WfView;

/* FALSE if none of the rectangle from (0, 0) to (@width, @height) shows. */
gboolean wf_view_init (WfView *self, cairo_t *cr, double width, double height);

/* Adds the part that shows to the path. */
void wf_view_add_outline (const WfView *self, cairo_t *cr);

/* The whole pixels under the part that shows, in a copy of the picture at @pixels_per_unit. */
cairo_rectangle_int_t wf_view_get_pixels (const WfView *self, double pixels_per_unit);
