#include "trace/pixels/wf-rgb.h"

void
wf_rgb_read_cells (const WfPicture *picture, double cell_size, cairo_rectangle_int_t area, guint32 *pixels)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_RGB24, area.width, area.height, area.width * (int) sizeof *pixels);
  cairo_t *cr = cairo_create (surface);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, -area.x, -area.y);
  cairo_scale (cr, 1 / cell_size, 1 / cell_size);
  wf_picture_paint (picture, cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

int
wf_rgb_gather_alike (const guint32 *pixels, int stride, cairo_rectangle_int_t area, WfRgb colour, WfRgb *mean)
{
  WfRgb sum = { 0 };
  int n = 0;

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      const WfRgb other = wf_rgb_unpack (pixels[y * stride + x]);

      if (wf_rgb_are_within (colour, other, WF_SAME_COLOUR)) {
        sum = (WfRgb){ sum.red + other.red, sum.green + other.green, sum.blue + other.blue };
        n++;
      }
    }
  }
  *mean = n > 0 ? (WfRgb){ (sum.red + n / 2) / n, (sum.green + n / 2) / n, (sum.blue + n / 2) / n } : colour;
  return n;
}
