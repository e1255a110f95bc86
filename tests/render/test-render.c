/* Tests exporting a floor as a picture. */

#include "base/wf-error.h"
#include "render/pixels.h"
#include "render/wf-render.h"
#include "support/wf-test-route.h"
#include "support/wf-test-venue.h"
#include "venue/model/wf-floor.h"

static WfVenue *
sketch_wide_floor (void)
{
  return wf_test_sketch (
      "100,100 700,100 700,300", "1-2 2-3",
      "'floors': [{'id': '0', 'picture': {'path': 'plan.png', 'width': 800, 'height': 400}}]");
}

static GBytes *
render (const char *stops, int width_px, GError **error)
{
  g_autoptr (WfVenue) venue = sketch_wide_floor ();
  g_autoptr (WfTrip) trip = stops != NULL ? wf_test_find_trip (venue, NULL, stops) : NULL;
  const WfRenderOptions options = { .venue = venue,
                                    .floor = wf_venue_get_first_floor (venue)->id,
                                    .request = &(WfRequest){ 0 },
                                    .trip = trip,
                                    .width_px = width_px };

  return wf_render_floor (&options, WF_RENDER_PNG, error);
}

static void
test_in_proportion_on_white (void)
{
  g_autoptr (GBytes) png = render (NULL, 1600, NULL);
  g_autoptr (cairo_surface_t) image = pixels_read_png (png);
  const WfBox network = pixels_find (image, WF_COLOUR_NETWORK);

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 1600);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, 800);
  g_assert_cmpuint (pixels_count (image, (WfBox){ 0, 0, 1600, 100 }, WF_COLOUR_WHITE), ==, 160000);
  g_assert_cmpfloat (wf_point_distance ((WfPoint){ network.x0, network.y0 }, (WfPoint){ 200, 200 }), <, 8);
  g_assert_cmpfloat (wf_point_distance ((WfPoint){ network.x1, network.y1 }, (WfPoint){ 1400, 600 }), <, 8);
}

static void
test_route_and_pins (void)
{
  g_autoptr (GBytes) png = render ("node:1>node:2", 1600, NULL);
  g_autoptr (cairo_surface_t) image = pixels_read_png (png);

  g_assert_true (pixels_has_near (image, (WfPoint){ 500, 200 }, 4, WF_COLOUR_ROUTE));
  g_assert_true (pixels_has_near (image, (WfPoint){ 200, 175 }, 10, WF_COLOUR_START));
  g_assert_true (pixels_has_near (image, (WfPoint){ 1400, 175 }, 10, WF_COLOUR_ROUTE));
  g_assert_false (pixels_has_near (image, (WfPoint){ 1400, 400 }, 100, WF_COLOUR_ROUTE));
}

static void
test_too_large (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (render (NULL, WF_RENDER_MAX_SIDE + 1, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/in-proportion-on-white", test_in_proportion_on_white);
  g_test_add_func ("/render/route-and-pins", test_route_and_pins);
  g_test_add_func ("/render/too-large", test_too_large);
  return g_test_run ();
}
