#pragma once

#include "render/drawing/wf-pen.h"

/* The pixels under a cairo context, for what is much quicker written straight into them. */
typedef struct {
  cairo_surface_t *surface;
  guint8 *pixels;
  int stride;
  cairo_matrix_t to_pixels;
  double scale;
  int x0, y0, x1, y1; /* The clip; the ends are exclusive. */
} WfPixelAccess;

/* FALSE unless @cr draws on an opaque image. Its clip must be a rectangle of whole pixels. */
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

/* @cover runs from 0 to 256. */
static inline void
wf_pixel_access_blend (guint32 *pixel, WfColour colour, guint32 coverage)
{
  const guint32 red_blue = ((*pixel & 0xff00ff) * (256 - coverage) + (colour & 0xff00ff) * coverage) >> 8;
  const guint32 green = ((*pixel & 0xff00) * (256 - coverage) + (colour & 0xff00) * coverage) >> 8;

  *pixel = 0xff000000 | (red_blue & 0xff00ff) | (green & 0xff00);
}
