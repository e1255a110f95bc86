#include "render/pixels.h"

#include <gio/gio.h>

cairo_surface_t *
pixels_new (int width, int height, WfColour colour)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  wf_pen_set_colour (cr, colour, 1);
  cairo_paint (cr);
  return image;
}

static cairo_status_t
read_cb (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

cairo_surface_t *
pixels_read_png (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_cb, stream);

  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static const guint32 *
get_row (cairo_surface_t *image, int y)
{
  return (const guint32 *) (void *) (cairo_image_surface_get_data (image) +
                                     (gsize) y * (gsize) cairo_image_surface_get_stride (image));
}

WfColour
pixels_get (cairo_surface_t *image, WfPoint at)
{
  g_assert_true (at.x >= 0 && at.x < cairo_image_surface_get_width (image));
  g_assert_true (at.y >= 0 && at.y < cairo_image_surface_get_height (image));
  cairo_surface_flush (image);
  return get_row (image, (int) at.y)[(int) at.x] & 0xffffff;
}

static guint
scan (cairo_surface_t *image, WfBox box, WfColour colour, WfBox *found)
{
  const int x1 = (int) MIN (box.x1, cairo_image_surface_get_width (image));
  const int y1 = (int) MIN (box.y1, cairo_image_surface_get_height (image));
  guint n = 0;

  cairo_surface_flush (image);
  for (int y = (int) MAX (box.y0, 0); y < y1; y++) {
    const guint32 *row = get_row (image, y);

    for (int x = (int) MAX (box.x0, 0); x < x1; x++) {
      if ((row[x] & 0xffffff) != colour)
        continue;
      *found = wf_box_union (*found, (WfBox){ x, y, x + 1, y + 1 });
      n++;
    }
  }
  return n;
}

guint
pixels_count (cairo_surface_t *image, WfBox box, WfColour colour)
{
  WfBox found = WF_BOX_EMPTY;

  return scan (image, box, colour, &found);
}

WfBox
pixels_find (cairo_surface_t *image, WfColour colour)
{
  WfBox found = WF_BOX_EMPTY;

  scan (image, WF_BOX_ALL, colour, &found);
  return found;
}

int
pixels_compare (cairo_surface_t *a, cairo_surface_t *b)
{
  const int width = cairo_image_surface_get_width (a);
  int most = 0;

  cairo_surface_flush (a);
  cairo_surface_flush (b);
  for (int y = 0; y < cairo_image_surface_get_height (a); y++) {
    const guint32 *row_a = get_row (a, y);
    const guint32 *row_b = get_row (b, y);

    for (int x = 0; x < width; x++) {
      for (int shift = 0; shift < 24 && row_a[x] != row_b[x]; shift += 8)
        most = MAX (most, ABS ((int) (row_a[x] >> shift & 0xff) - (int) (row_b[x] >> shift & 0xff)));
    }
  }
  return most;
}
