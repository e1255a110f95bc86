#include "picture/wf-picture-target.h"

#include <math.h>

static cairo_matrix_t
get_device_scale (cairo_t *cr)
{
  cairo_matrix_t scale = { 0 };

  cairo_surface_get_device_scale (cairo_get_group_target (cr), &scale.xx, &scale.yy);
  return scale;
}

void
wf_use_target_space (cairo_t *cr)
{
  const cairo_matrix_t scale = get_device_scale (cr);

  cairo_identity_matrix (cr);
  cairo_scale (cr, 1 / scale.xx, 1 / scale.yy);
}

static cairo_rectangle_t
find_target_box (const WfPictureTarget *self, cairo_t *cr)
{
  double left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
  double clip_left = 0, clip_top = 0, clip_right = 0, clip_bottom = 0;

  for (int corner = 0; corner < 4; corner++) {
    double x = corner % 2 == 0 ? self->left : self->right, y = corner < 2 ? self->top : self->bottom;

    cairo_matrix_transform_point (&self->to_target, &x, &y);
    left = MIN (left, x);
    top = MIN (top, y);
    right = MAX (right, x);
    bottom = MAX (bottom, y);
  }

  /* Under rotation, the box of a box is larger than the clip that it came from. */
  cairo_save (cr);
  wf_use_target_space (cr);
  cairo_clip_extents (cr, &clip_left, &clip_top, &clip_right, &clip_bottom);
  cairo_restore (cr);
  left = MAX (left, clip_left);
  top = MAX (top, clip_top);
  return (cairo_rectangle_t){ left, top, MIN (right, clip_right) - left, MIN (bottom, clip_bottom) - top };
}

static gboolean
is_scalable (cairo_t *cr)
{
  const cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS || type == CAIRO_SURFACE_TYPE_SVG ||
         type == CAIRO_SURFACE_TYPE_RECORDING;
}

gboolean
wf_picture_target_init (WfPictureTarget *self, cairo_t *cr, double width, double height)
{
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    return FALSE;

  cairo_clip_extents (cr, &self->left, &self->top, &self->right, &self->bottom);
  self->left = MAX (self->left, 0);
  self->top = MAX (self->top, 0);
  self->right = MIN (self->right, width);
  self->bottom = MIN (self->bottom, height);

  const cairo_matrix_t device_scale = get_device_scale (cr);
  cairo_matrix_t *matrix = &self->to_target;
  cairo_get_matrix (cr, matrix);
  cairo_matrix_multiply (matrix, matrix, &device_scale);

  self->target_box = find_target_box (self, cr);
  self->pixels_per_unit = MAX (hypot (matrix->xx, matrix->yx), hypot (matrix->xy, matrix->yy));
  self->scalable = is_scalable (cr);
  return self->left < self->right && self->top < self->bottom && self->target_box.width > 0 &&
         self->target_box.height > 0;
}

gboolean
wf_picture_target_is_rotated (const WfPictureTarget *self)
{
  return self->to_target.xy != 0 || self->to_target.yx != 0;
}

void
wf_picture_target_add_outline (const WfPictureTarget *self, cairo_t *cr)
{
  cairo_rectangle (cr, self->left, self->top, self->right - self->left, self->bottom - self->top);
}

cairo_rectangle_int_t
wf_picture_target_get_pixels (const WfPictureTarget *self, double pixels_per_unit)
{
  const int x = (int) floor (self->left * pixels_per_unit);
  const int y = (int) floor (self->top * pixels_per_unit);

  return (cairo_rectangle_int_t){ x, y, (int) ceil (self->right * pixels_per_unit) - x,
                                  (int) ceil (self->bottom * pixels_per_unit) - y };
}
