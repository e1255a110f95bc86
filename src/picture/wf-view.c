#include "picture/wf-view.h"

#include <math.h>

static double
measure_scale (cairo_t *cr)
{
  double device_x = 1, device_y = 1;
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &device_x, &device_y);
  return MAX (hypot (matrix.xx * device_x, matrix.yx * device_y),
              hypot (matrix.xy * device_x, matrix.yy * device_y));
}

static gboolean
is_scalable (cairo_t *cr)
{
  const cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS || type == CAIRO_SURFACE_TYPE_SVG ||
         type == CAIRO_SURFACE_TYPE_RECORDING;
}

gboolean
wf_view_init (WfView *self, cairo_t *cr, double width, double height)
{
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    return FALSE;

  cairo_clip_extents (cr, &self->left, &self->top, &self->right, &self->bottom);
  self->left = MAX (self->left, 0);
  self->top = MAX (self->top, 0);
  self->right = MIN (self->right, width);
  self->bottom = MIN (self->bottom, height);
  self->pixels_per_unit = measure_scale (cr);
  self->scalable = is_scalable (cr);
  return self->left < self->right && self->top < self->bottom;
}

void
wf_view_add_outline (const WfView *self, cairo_t *cr)
{
  cairo_rectangle (cr, self->left, self->top, self->right - self->left, self->bottom - self->top);
}

cairo_rectangle_int_t
wf_view_get_pixels (const WfView *self, double pixels_per_unit)
{
  const int x = (int) floor (self->left * pixels_per_unit);
  const int y = (int) floor (self->top * pixels_per_unit);

  return (cairo_rectangle_int_t){ x, y, (int) ceil (self->right * pixels_per_unit) - x,
                                  (int) ceil (self->bottom * pixels_per_unit) - y };
}
