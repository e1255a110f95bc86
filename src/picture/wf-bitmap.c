#include "picture/wf-bitmap.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"

gboolean
wf_bitmap_init (WfBitmap *self, int width, int height, GError **error)
{
  *self = (WfBitmap){ g_try_new (guint32, (gsize) width * height), width, height };
  if (self->pixels == NULL)
    return wf_fail (error, WF_ERROR_TOO_LARGE, _ ("There is not enough memory for %d × %d pixels"), width,
                    height);
  return TRUE;
}

void
wf_bitmap_clear (WfBitmap *self)
{
  g_clear_pointer (&self->pixels, g_free);
}

void
wf_bitmap_fill_white (WfBitmap *self)
{
  memset (self->pixels, 0xff, (gsize) self->width * self->height * sizeof (guint32));
}

cairo_surface_t *
wf_bitmap_new_tile (const WfBitmap *self, const cairo_rectangle_int_t *area)
{
  return cairo_image_surface_create_for_data ((guchar *) (wf_bitmap_row (self, area->y) + area->x),
                                              CAIRO_FORMAT_RGB24, area->width, area->height,
                                              self->width * (int) sizeof (guint32));
}

cairo_surface_t *
wf_bitmap_new_surface (const WfBitmap *self)
{
  return wf_bitmap_new_tile (self, &(cairo_rectangle_int_t){ 0, 0, self->width, self->height });
}
