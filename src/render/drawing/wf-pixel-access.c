#include "render/drawing/wf-pixel-access.h"

gboolean
wf_pixel_access_begin (WfPixelAccess *self, cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_group_target (cr);
  cairo_matrix_t device = { 0 };

  if (cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE ||
      cairo_image_surface_get_format (surface) != CAIRO_FORMAT_RGB24)
    return FALSE;

  cairo_surface_flush (surface);
  cairo_surface_get_device_scale (surface, &device.xx, &device.yy);
  cairo_surface_get_device_offset (surface, &device.x0, &device.y0);
  cairo_save (cr);
  cairo_get_matrix (cr, &self->to_pixels);
  cairo_identity_matrix (cr);

  const WfBox clip = wf_pen_get_clip (cr);

  cairo_restore (cr);
  cairo_matrix_multiply (&self->to_pixels, &self->to_pixels, &device);
  self->surface = surface;
  self->pixels = cairo_image_surface_get_data (surface);
  self->stride = cairo_image_surface_get_stride (surface);
  self->scale = hypot (self->to_pixels.xx, self->to_pixels.yx);
  self->x0 = (int) MAX (round (clip.x0 * device.xx + device.x0), 0);
  self->y0 = (int) MAX (round (clip.y0 * device.yy + device.y0), 0);
  self->x1 = (int) MIN (round (clip.x1 * device.xx + device.x0), cairo_image_surface_get_width (surface));
  self->y1 = (int) MIN (round (clip.y1 * device.yy + device.y0), cairo_image_surface_get_height (surface));
  return TRUE;
}

void
wf_pixel_access_end (const WfPixelAccess *self)
{
  cairo_surface_mark_dirty (self->surface);
}
