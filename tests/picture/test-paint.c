#include <math.h>

#include "fixtures.h"

typedef guint32 (*ColourFunc) (int x, int y, int width, int height);

static WfPicture *
generate (int width, int height, ColourFunc colour)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  for (int i = 0; i < width * height; i++)
    pixels[i] = colour (i % width, i / width, width, height);
  cairo_surface_mark_dirty (surface);

  WfPicture *picture = load (fixture_write_png ("plan.png", surface), 1);
  cairo_surface_destroy (surface);
  return picture;
}

static guint32
noise_colour (int x, int y, int width, int height)
{
  return (guint32) (y * width + x) * 2654435761U >> 8;
}

static guint32
grid_colour (int x, int y, int width, int height)
{
  return x % 8 == 0 ? BLACK : WHITE;
}

static guint32
green_colour (int x, int y, int width, int height)
{
  return GREEN;
}

static void
test_full_size_is_exact (void)
{
  g_autoptr (WfPicture) picture = generate (61, 47, noise_colour);

  for (int device_scale = 1; device_scale <= 2; device_scale++) {
    g_autoptr (Canvas) backing = canvas_new (64, 48);

    cairo_surface_set_device_scale (cairo_get_target (backing), device_scale, device_scale);
    g_autoptr (Canvas) canvas = cairo_create (cairo_get_target (backing));
    cairo_scale (canvas, 1.0 / device_scale, 1.0 / device_scale);
    wf_picture_paint (picture, canvas);

    for (int y = 0; y < 48; y++) {
      for (int x = 0; x < 64; x++)
        assert_colour (canvas_pixel (canvas, x, y), x < 61 && y < 47 ? noise_colour (x, y, 61, 47) : BACKDROP,
                       0);
    }
  }
}

static void
test_quarter_turn_is_exact (void)
{
  g_autoptr (WfPicture) picture = generate (47, 301, noise_colour);
  g_autoptr (Canvas) backing = canvas_new (301, 47);

  cairo_surface_set_device_scale (cairo_get_target (backing), 2, 2);
  g_autoptr (Canvas) canvas = cairo_create (cairo_get_target (backing));
  cairo_set_matrix (canvas, &(cairo_matrix_t){ 0, 0.5, -0.5, 0, 150.5, 0 });
  wf_picture_paint (picture, canvas);

  for (int y = 0; y < 47; y++) {
    for (int x = 0; x < 301; x++)
      assert_colour (canvas_pixel (canvas, x, y), noise_colour (y, 300 - x, 47, 301), 0);
  }
}

/* Sampling the full size would hit the lines or miss them. */
static void
test_thin_lines_average (void)
{
  g_autoptr (WfPicture) picture = generate (1024, 1024, grid_colour);

  for (int degrees = 0; degrees <= 30; degrees += 30) {
    g_autoptr (Canvas) canvas = canvas_new (32, 32);

    canvas_look_at (canvas, 512, 512, 0.11, degrees);
    wf_picture_paint (picture, canvas);
    for (int x = 0; x < 32; x++)
      assert_colour (canvas_pixel (canvas, x, 16), 0xdfdfdf, 1);
  }
}

/* The sides are odd, so that a level that drifted would show it. */
static void
test_any_zoom_and_rotation (void)
{
  static const double zooms[] = { 0.1, 0.26, 0.5, 0.99, 3, 200 };
  g_autoptr (WfPicture) picture = generate (1001, 777, quarters_colour);

  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++) {
    for (int degrees = 0; degrees < 360; degrees += 45) {
      g_autoptr (Canvas) canvas = canvas_new (320, 320);
      const double offset = MAX (0.52, 2.8 / zooms[i]);

      canvas_look_at (canvas, 500, 388, zooms[i], degrees);
      wf_picture_paint (picture, canvas);
      for (int quarter = 0; quarter < 4; quarter++) {
        double x = 500 + (quarter % 2 == 0 ? -offset : offset), y = 388 + (quarter < 2 ? -offset : offset);
        const guint32 expected = quarters_colour ((int) floor (x), (int) floor (y), 1001, 777);

        cairo_user_to_device (canvas, &x, &y);
        assert_colour (canvas_pixel (canvas, (int) x, (int) y), expected, 4);
      }
    }
  }
}

static void
test_edges_stay_hard (void)
{
  g_autoptr (WfPicture) picture = generate (30000, 2, green_colour);

  for (int degrees = 0; degrees <= 180; degrees += 180) {
    g_autoptr (Canvas) canvas = canvas_new (64, 64);

    canvas_look_at (canvas, 30000, 1, 200, degrees);
    wf_picture_paint (picture, canvas);
    assert_colour (canvas_pixel (canvas, 31, 32), degrees == 0 ? GREEN : BACKDROP, 0);
    assert_colour (canvas_pixel (canvas, 32, 32), degrees == 0 ? BACKDROP : GREEN, 0);
  }
}

static void
test_no_seams (void)
{
  g_autoptr (WfPicture) picture = generate (20000, 16, green_colour);

  for (int exact = FALSE; exact <= TRUE; exact++) {
    g_autoptr (Canvas) canvas = canvas_new (14000, 8);

    canvas_look_at (canvas, 10000.3, 8, 0.71, 0);
    if (exact)
      wf_picture_paint_exact (picture, canvas);
    else
      wf_picture_paint (picture, canvas);
    for (int x = 0; x < 14000; x++)
      assert_colour (canvas_pixel (canvas, x, 4), GREEN, 0);
  }
}

static void
test_out_of_view (void)
{
  g_autoptr (WfPicture) picture = generate (8, 8, green_colour);
  g_autoptr (Canvas) canvas = canvas_new (8, 8);

  canvas_look_at (canvas, -1e12, 1e12, 200, 10);
  wf_picture_paint (picture, canvas);
  canvas_look_at (canvas, 0, 0, 1e-9, 10);
  wf_picture_paint (picture, canvas);
  wf_picture_paint_exact (picture, canvas);
  assert_colour (canvas_pixel (canvas, 4, 4), BACKDROP, 0);
}

/* GTK draws into a recording, and replays it later. */
static void
test_recording_outlives_picture (void)
{
  WfPicture *picture = generate (64, 64, quarters_colour);
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  g_autoptr (Canvas) recorder = cairo_create (recording);
  g_autoptr (Canvas) canvas = canvas_new (64, 64);

  wf_picture_paint (picture, recorder);
  wf_picture_unref (picture);
  cairo_set_source_surface (canvas, recording, 0, 0);
  cairo_paint (canvas);
  assert_colour (canvas_pixel (canvas, 48, 16), GREEN, 0);
  cairo_surface_destroy (recording);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/paint/full-size-is-exact", test_full_size_is_exact);
  g_test_add_func ("/picture/paint/quarter-turn-is-exact", test_quarter_turn_is_exact);
  g_test_add_func ("/picture/paint/thin-lines-average", test_thin_lines_average);
  g_test_add_func ("/picture/paint/any-zoom-and-rotation", test_any_zoom_and_rotation);
  g_test_add_func ("/picture/paint/edges-stay-hard", test_edges_stay_hard);
  g_test_add_func ("/picture/paint/no-seams", test_no_seams);
  g_test_add_func ("/picture/paint/out-of-view", test_out_of_view);
  g_test_add_func ("/picture/paint/recording-outlives-picture", test_recording_outlives_picture);
  return g_test_run ();
}
