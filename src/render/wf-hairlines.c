#include "render/wf-hairlines.h"

gboolean
wf_hairlines_begin (WfHairlines *self, cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_group_target (cr);
  cairo_matrix_t matrix;
  WfBox clip;
  double ratio = 1;

  cairo_get_matrix (cr, &matrix);
  if (cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE ||
      cairo_image_surface_get_format (surface) != CAIRO_FORMAT_RGB24 || matrix.xx != 1 || matrix.yy != 1 ||
      matrix.x0 != 0 || matrix.y0 != 0)
    return FALSE;

  cairo_surface_flush (surface);
  cairo_surface_get_device_scale (surface, &ratio, NULL);
  cairo_clip_extents (cr, &clip.x0, &clip.y0, &clip.x1, &clip.y1);
  *self = (WfHairlines){
    surface,
    cairo_image_surface_get_data (surface),
    cairo_image_surface_get_stride (surface),
    ratio,
    { MAX (clip.x0 * ratio, 0), MAX (clip.y0 * ratio, 0),
      MIN (clip.x1 * ratio, cairo_image_surface_get_width (surface)),
      MIN (clip.y1 * ratio, cairo_image_surface_get_height (surface)) },
  };
  return TRUE;
}

/* @cover runs from 0 to 256. */
static inline void
blend (const WfHairlines *self, int x, int y, WfColour colour, guint32 cover)
{
  if (x < self->clip.x0 || x >= self->clip.x1 || y < self->clip.y0 || y >= self->clip.y1)
    return;

  guint32 *pixel = (guint32 *) (void *) (self->pixels + (gsize) y * (gsize) self->stride) + x;
  const guint32 red_blue = ((*pixel & 0xff00ff) * (256 - cover) + (colour & 0xff00ff) * cover) >> 8;
  const guint32 green = ((*pixel & 0xff00) * (256 - cover) + (colour & 0xff00) * cover) >> 8;

  *pixel = 0xff000000 | (red_blue & 0xff00ff) | (green & 0xff00);
}

void
wf_hairlines_draw (const WfHairlines *self, WfPoint from, WfPoint to, WfColour colour)
{
  WfPoint a = wf_point_scale (from, self->pixel_ratio);
  WfPoint b = wf_point_scale (to, self->pixel_ratio);

  if (!wf_segment_clip (&a, &b, wf_box_grow (self->clip, 2)))
    return;

  /* Steps along the longer axis, called u, and shares each step between two pixels of the other. */
  const gboolean steep = fabs (b.y - a.y) > fabs (b.x - a.x);
  const WfPoint p = steep ? (WfPoint){ a.y, a.x } : a;
  const WfPoint q = steep ? (WfPoint){ b.y, b.x } : b;
  const double slope = q.x != p.x ? (q.y - p.y) / (q.x - p.x) : 0;
  const int last = (int) floor (MAX (p.x, q.x));

  for (int u = (int) floor (MIN (p.x, q.x)); u <= last; u++) {
    const double v = p.y + (u + 0.5 - p.x) * slope - 0.5;
    const int below = (int) (v + 8) - 8;
    const guint32 cover = (guint32) ((v - below) * 256);

    blend (self, steep ? below : u, steep ? u : below, colour, 256 - cover);
    blend (self, steep ? below + 1 : u, steep ? u : below + 1, colour, cover);
  }
}

void
wf_hairlines_end (const WfHairlines *self)
{
  cairo_surface_mark_dirty (self->surface);
}
