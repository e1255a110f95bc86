#pragma once

/* Opaque pixels in cairo's layout, row after row with no padding. Unlike a cairo surface, a bitmap may have
 * sides of any length. */

#include <cairo.h>
#include <glib.h>

/* cairo accepts one more, but then paints nothing from such a surface when it is scaled. */
#define WF_CAIRO_MAX_SIDE_PX 32766

typedef struct {
  guint32 *pixels;
  int width, height;
} WfBitmap;

/* Leaves the pixels undefined. */
gboolean wf_bitmap_init (WfBitmap *self, int width, int height, GError **error);
void wf_bitmap_clear (WfBitmap *self);

void wf_bitmap_fill_white (WfBitmap *self);

/* A surface that borrows the pixels of @area, whose sides must be within cairo's limit. */
cairo_surface_t *wf_bitmap_new_tile (const WfBitmap *self, const cairo_rectangle_int_t *area);

/* The same for the whole of a small bitmap. */
cairo_surface_t *wf_bitmap_new_surface (const WfBitmap *self);

static inline guint32 *
wf_bitmap_row (const WfBitmap *self, int y)
{
  return self->pixels + (gsize) y * self->width;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfBitmap, wf_bitmap_clear)
