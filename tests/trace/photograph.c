#include "photograph.h"

#include "picture/wf-cairo.h"

#define WIDTH 900
#define HEIGHT 700

/* The camera's focal length and distance, in pixels, and how far the wall is turned. */
#define FOCUS 700
#define DISTANCE 660
#define TURN (28 * WF_DEGREE)

static guint32
get_colour (WfPoint at)
{
  const double x = at.x + 300, y = at.y + 200;
  const gboolean is_inside = fabs (at.x) < 252 && fabs (at.y) < 142;

  if (fabs (at.x) > 300 || fabs (at.y) > 200)
    return 0xc8b040;
  if (is_inside && (fabs (at.x) > 248 || fabs (at.y) > 138 || fabs (fabs (at.y) - 25) < 2 ||
                    (fabs (at.y) > 25 && fabs (remainder (x - 50, 100)) < 2)))
    return 0x202020;
  if (fabs (at.x) < 220 && fabs (at.y) < 5)
    return 0xa83030;
  return is_inside && x > 150 && x < 250 && y < 175 ? 0xb4b4b4 : 0xe0e0dc;
}

WfQuadrilateral
photograph_save (const char *path)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  guint8 *byte = cairo_image_surface_get_data (surface);
  WfQuadrilateral sheet;

  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++) {
      const double across =
          (x - 0.5 * WIDTH) * DISTANCE / (FOCUS * cos (TURN) - (x - 0.5 * WIDTH) * sin (TURN));
      const guint32 colour =
          get_colour ((WfPoint){ across, (y - 0.5 * HEIGHT) * (DISTANCE + across * sin (TURN)) / FOCUS });

      for (int i = 0; i < 4; i++)
        *byte++ = (guint8) ((colour >> 8 * i & 0xff) * (0.45 + 0.55 * x / WIDTH));
    }
  }
  cairo_surface_mark_dirty (surface);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  wf_box_get_corners ((WfBox){ -300, -200, 300, 200 }, sheet.corners);
  for (WfPoint *at = sheet.corners; at < sheet.corners + 4; at++)
    *at = wf_point_add (
        (WfPoint){ 0.5 * WIDTH, 0.5 * HEIGHT },
        wf_point_scale ((WfPoint){ at->x * cos (TURN), at->y }, FOCUS / (DISTANCE + at->x * sin (TURN))));
  return sheet;
}
