/* Pictures are painted into PDF and SVG documents, which are then read back as pictures. */

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "fixtures.h"

typedef cairo_surface_t *(*CreateFunc) (const char *path, double width, double height);

static const CreateFunc documents[] = { cairo_pdf_surface_create, cairo_svg_surface_create };

static const char *export(WfPicture *picture, CreateFunc create, double scale)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);
  const char *path = fixture_path ("export");
  cairo_surface_t *surface = create (path, info->width * scale, info->height * scale);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 0, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  wf_picture_paint_exact (picture, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return path;
}

static gboolean
file_contains (const char *path, const char *text)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  return memmem (contents, size, text, strlen (text)) != NULL;
}

static WfPicture *
load_green (int width, int height)
{
  g_autoptr (Canvas) canvas = canvas_new (width, height);

  cairo_set_source_rgb (canvas, 0, 1, 0);
  cairo_paint (canvas);
  return load (fixture_write_png ("green.png", cairo_get_target (canvas)), 1);
}

static void
test_photograph (void)
{
  g_autofree guint8 *rgb = quarters_rgb (96, 64);
  g_autoptr (WfPicture) picture =
      load (fixture_write_jpeg ("photo.jpg", 96, 64, rgb, (JpegOptions){ .orientation = 6 }), 1);

  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++) {
    const char *path = export(picture, documents[i], 3);
    g_autoptr (WfPicture) result = load (path, 1);

    assert_quarters (result, BLUE, RED, BLACK, GREEN);
    g_assert_true (file_contains (path, "/DCTDecode") || file_contains (path, "image/jpeg"));
  }
}

static void
test_resolution_suits_the_page (void)
{
  g_autoptr (WfPicture) picture = load_green (2048, 1024);

  /* Two inches at 256 dpi, then large enough to need every pixel. */
  g_assert_true (file_contains (export(picture, cairo_pdf_surface_create, 144.0 / 2048), "/Width 512\n"));
  g_assert_true (file_contains (export(picture, cairo_pdf_surface_create, 1), "/Width 2048\n"));
}

static void
test_no_seams (void)
{
  g_autoptr (WfPicture) picture = load_green (9000, 100);

  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++) {
    g_autoptr (WfPicture) result = load (export(picture, documents[i], 0.31), 1);
    const WfPictureInfo *info = wf_picture_get_info (result);
    g_autoptr (Canvas) canvas = canvas_new (1000, 1);

    canvas_look_at (canvas, info->width / 2, info->height / 2, 1013 / info->width, 0);
    wf_picture_paint_exact (result, canvas);
    for (int x = 0; x < 1000; x++)
      assert_colour (canvas_pixel (canvas, x, 0), GREEN, 1);
  }
}

static void
test_vector_stays_vector (void)
{
  static const char text[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 100'>"
                             "<rect width='100' height='50' fill='red'/></svg>";
  g_autoptr (WfPicture) svg = load (fixture_write ("plan.svg", text, -1), 1);
  g_autoptr (WfPicture) pdf = load (export(svg, cairo_pdf_surface_create, 2), 1);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (documents); i++) {
    const char *path = export(i % 2 == 0 ? svg : pdf, documents[i / 2], 1.5);
    g_autoptr (WfPicture) result = load (path, 1);

    assert_quarters (result, RED, WHITE, WHITE, WHITE);
    g_assert_false (file_contains (path, "/Image") || file_contains (path, "<image"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/export/photograph", test_photograph);
  g_test_add_func ("/picture/export/resolution-suits-the-page", test_resolution_suits_the_page);
  g_test_add_func ("/picture/export/no-seams", test_no_seams);
  g_test_add_func ("/picture/export/vector-stays-vector", test_vector_stays_vector);
  return g_test_run ();
}
