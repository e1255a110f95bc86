#pragma once

/* Works out which part of a picture a cairo context shows, and at what scale. The target's units are its real
 * pixels, whatever its device scale, or points if it is scalable. */

#include <cairo.h>
#include <glib.h>

typedef struct {
  double left, top, right, bottom; /* What the clip leaves of the picture, in the picture's units. */
  cairo_rectangle_t target_box;    /* The same on the target. */
  cairo_matrix_t to_target;
  double pixels_per_unit;
  gboolean scalable; /* The target keeps shapes, as a PDF, an SVG or a recording does. */
} WfPictureTarget;

/* FALSE if none of the rectangle from (0, 0) to (@width, @height) of user space shows. */
gboolean wf_picture_target_init (WfPictureTarget *self, cairo_t *cr, double width, double height);

gboolean wf_picture_target_is_rotated (const WfPictureTarget *self);

/* Adds the part that shows to the path. */
void wf_picture_target_add_outline (const WfPictureTarget *self, cairo_t *cr);

/* The whole pixels under the part that shows, in a copy of the picture at @pixels_per_unit. */
cairo_rectangle_int_t wf_picture_target_get_pixels (const WfPictureTarget *self, double pixels_per_unit);

/* Makes user space that of the target's units. */
void wf_use_target_space (cairo_t *cr);
