#pragma once

/* Direct access to the pixels under a cairo context, for shapes that are much quicker to write than to draw
 * with cairo. */

#include "render/drawing/wf-pen.h"

typedef struct {
  cairo_surface_t *surface;
  guint8 *pixels;
  int stride;
  cairo_matrix_t to_pixels; /* From cairo's user space. */
  double scale;             /* Pixels for each unit of user space. */
  int x0, y0, x1, y1;       /* The clip; the ends are exclusive. */
} WfPixelAccess;

/* Returns FALSE unless @cr draws on an opaque image, and the caller must then draw with cairo. The clip must
 * be a rectangle of whole pixels. */
gboolean wf_pixel_access_begin (WfPixelAccess *self, cairo_t *cr);
void wf_pixel_access_end (const WfPixelAccess *self);

static inline WfBox
wf_pixel_access_get_clip (const WfPixelAccess *self)
{
  return (WfBox){ self->x0, self->y0, self->x1, self->y1 };
}

static inline WfPoint
wf_pixel_access_locate (const WfPixelAccess *self, WfPoint at)
{
  const cairo_matrix_t *m = &self->to_pixels;

  return (WfPoint){ m->xx * at.x + m->xy * at.y + m->x0, m->yx * at.x + m->yy * at.y + m->y0 };
}

static inline guint32 *
wf_pixel_access_get_row (const WfPixelAccess *self, int y)
{
  return (guint32 *) (void *) (self->pixels + (gsize) y * (gsize) self->stride);
}

/* @coverage runs from 0, which leaves the pixel unchanged, to 256, which replaces it. */
static inline void
wf_pixel_access_blend (guint32 *pixel, WfColour colour, guint32 coverage)
{
  const guint32 red_blue = ((*pixel & 0xff00ff) * (256 - coverage) + (colour & 0xff00ff) * coverage) >> 8;
  const guint32 green = ((*pixel & 0xff00) * (256 - coverage) + (colour & 0xff00) * coverage) >> 8;

  *pixel = 0xff000000 | (red_blue & 0xff00ff) | (green & 0xff00);
}
