#include "picture/wf-drawing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/wf-error.h"
#include "picture/wf-scratch-surface.h"

/* The raster is the overview, and close-ups are drawn on demand, so a little more than a screenful will do.
 */
#define RASTER_MIN_PIXELS 4e6
#define RASTER_MAX_PIXELS 32e6
#define RASTER_MAX_SIDE_PX 16384.0

/* cairo misdraws sloping lines that are much longer than this. */
#define CLOSE_UP_MAX_SIDE_PX 65536.0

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
  self->max_pixels_per_unit = CLOSE_UP_MAX_SIDE_PX / MAX (width, height);
  return TRUE;
}

double
wf_drawing_get_raster_scale (const WfDrawing *self)
{
  const double area = self->info.width * self->info.height;
  const double scale =
      CLAMP (self->min_pixels_per_unit, sqrt (RASTER_MIN_PIXELS / area), sqrt (RASTER_MAX_PIXELS / area));

  return fmin (fmin (scale, self->max_pixels_per_unit),
               RASTER_MAX_SIDE_PX / MAX (self->info.width, self->info.height));
}

static gboolean
draw_on_bitmap (WfDrawing *self, WfBitmap *bitmap, const cairo_matrix_t *matrix, GError **error)
{
  wf_bitmap_fill_white (bitmap);

  cairo_surface_t *surface = wf_bitmap_new_surface (bitmap);
  cairo_t *cr = cairo_create (surface);
  WfPictureTarget target;

  cairo_set_matrix (cr, matrix);
  const gboolean ok = !wf_picture_target_init (&target, cr, self->info.width, self->info.height) ||
                      self->draw (self, cr, &target, error);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return ok;
}

gboolean
wf_drawing_rasterise (WfDrawing *self, WfBitmap *bitmap, GError **error)
{
  const double scale = wf_drawing_get_raster_scale (self);

  return wf_bitmap_init (bitmap, (int) ceil (self->info.width * scale),
                         (int) ceil (self->info.height * scale), error) &&
         draw_on_bitmap (self, bitmap, &(cairo_matrix_t){ .xx = scale, .yy = scale }, error);
}

static gboolean
paint_shapes (WfDrawing *self, cairo_t *cr, const WfPictureTarget *target)
{
  cairo_save (cr);
  cairo_new_path (cr);
  wf_picture_target_add_outline (target, cr);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);

  /* poppler leaves these as it finds them until a page sets them. */
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  const gboolean ok = self->draw (self, cr, target, NULL);
  cairo_restore (cr);
  return ok;
}

/* Both libraries overlook a device scale when they size their own rasters, so they get plain pixels. */
static gboolean
paint_pixels (WfDrawing *self, cairo_t *cr, const WfPictureTarget *target)
{
  g_auto (WfScratchSurface) scratch = { 0 };

  if (!wf_scratch_surface_init (&scratch, target,
                                MIN (self->max_pixels_per_unit / target->pixels_per_unit, 1)) ||
      !draw_on_bitmap (self, &scratch.bitmap, &scratch.from_picture, NULL))
    return FALSE;
  wf_scratch_surface_paint (&scratch, cr, target);
  return TRUE;
}

gboolean
wf_drawing_paint (WfDrawing *self, cairo_t *cr, const WfPictureTarget *target)
{
  if (target->scalable && target->pixels_per_unit <= self->max_pixels_per_unit)
    return paint_shapes (self, cr, target);
  return paint_pixels (self, cr, target);
}
