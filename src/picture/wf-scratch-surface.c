#include "picture/wf-scratch-surface.h"

#include <math.h>

gboolean
wf_scratch_surface_init (WfScratchSurface *self, const WfPictureTarget *target, double resolution)
{
  const cairo_rectangle_t *box = &target->target_box;
  const double left = floor (box->x * resolution), top = floor (box->y * resolution);
  const double width = ceil ((box->x + box->width) * resolution) - left;
  const double height = ceil ((box->y + box->height) * resolution) - top;

  cairo_matrix_init (&self->from_target, resolution, 0, 0, resolution, -left, -top);
  cairo_matrix_multiply (&self->from_picture, &target->to_target, &self->from_target);
  return MAX (width, height) <= WF_CAIRO_MAX_SIDE_PX &&
         wf_bitmap_init (&self->bitmap, (int) width, (int) height, NULL);
}

void
wf_scratch_surface_clear (WfScratchSurface *self)
{
  wf_bitmap_clear (&self->bitmap);
}

void
wf_scratch_surface_paint (const WfScratchSurface *self, cairo_t *cr, const WfPictureTarget *target)
{
  cairo_surface_t *surface = wf_bitmap_new_surface (&self->bitmap);

  cairo_save (cr);
  cairo_new_path (cr);
  wf_picture_target_add_outline (target, cr);
  wf_use_target_space (cr);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_matrix (cairo_get_source (cr), &self->from_target);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);

  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}
