#include "picture/wf-drawing.h"

#include <math.h>

#include "picture/wf-picture-error.h"

/* The raster is the overview, and close-ups are drawn on demand, so a little more than a screenful will do.
 */
#define RASTER_MIN_PIXELS 4e6
#define RASTER_MAX_PIXELS 32e6
#define RASTER_MAX_SIDE_PX 16384.0

#define MIN_SIDE 1e-3
#define MAX_SIDE 1e9

void
wf_drawing_free (WfDrawing *self)
{
  self->free (self);
}

gboolean
wf_drawing_set_size (WfDrawing *self, double width, double height, GError **error)
{
  if (!(width >= MIN_SIDE && height >= MIN_SIDE))
    return wf_fail (error, WF_ERROR_INVALID, _ ("The drawing is empty: it has no width or no height"));
  if (width > MAX_SIDE || height > MAX_SIDE)
    return wf_fail (error, WF_ERROR_TOO_LARGE,
                    _ ("The drawing is too large: it measures %g × %g, and the limit is %g on a side"), width,
                    height, MAX_SIDE);

  self->info.width = width;
  self->info.height = height;
  self->info.vector = TRUE;
  return TRUE;
}

double
wf_drawing_get_raster_scale (const WfDrawing *self)
{
  const double area = self->info.width * self->info.height;
  const double scale =
      CLAMP (self->min_pixels_per_unit, sqrt (RASTER_MIN_PIXELS / area), sqrt (RASTER_MAX_PIXELS / area));

  return MIN (scale, RASTER_MAX_SIDE_PX / MAX (self->info.width, self->info.height));
}

gboolean
wf_drawing_rasterise (WfDrawing *self, WfBitmap *bitmap, GError **error)
{
  const WfView view = { 0, 0, self->info.width, self->info.height, wf_drawing_get_raster_scale (self) };
  const cairo_rectangle_int_t area = wf_view_get_pixels (&view, view.pixels_per_unit);

  if (!wf_bitmap_init (bitmap, area.width, area.height, error))
    return FALSE;
  wf_bitmap_fill_white (bitmap);

  cairo_surface_t *surface = wf_bitmap_new_tile (bitmap, &area);
  cairo_t *cr = cairo_create (surface);
  cairo_scale (cr, view.pixels_per_unit, view.pixels_per_unit);
  const gboolean ok = self->draw (self, cr, &view, error);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return ok;
}

gboolean
wf_drawing_paint (WfDrawing *self, cairo_t *cr, const WfView *view, GError **error)
{
  cairo_save (cr);
  cairo_new_path (cr);
  wf_view_add_outline (view, cr);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  const gboolean ok = self->draw (self, cr, view, error);
  cairo_restore (cr);
  return ok;
}
