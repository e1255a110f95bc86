#include <cairo-pdf.h>

#include "fixtures.h"

/* Page 1 has a red top-left quarter. Page 2 is larger, and has a hairline. */
static const char *
write_plan (void)
{
  const char *path = fixture_path ("plan");
  cairo_surface_t *surface = cairo_pdf_surface_create (path, 200, 100);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_rectangle (cr, 0, 0, 100, 50);
  cairo_fill (cr);
  cairo_show_page (cr);

  cairo_pdf_surface_set_size (surface, 595, 842);
  cairo_set_source_rgb (cr, 0, 0, 1);
  cairo_rectangle (cr, 299.95, 390, 0.1, 20);
  cairo_fill (cr);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return path;
}

static void
test_availability (void)
{
  const char *path = write_plan ();

  g_assert_true (wf_picture_recognise (path));
  g_assert_cmpint (g_strv_contains (wf_picture_media_types (), "application/pdf"), ==, WF_HAVE_PDF);
#if !WF_HAVE_PDF
  assert_load_fails (path, 1, WF_ERROR_UNSUPPORTED, "cannot read PDF");
#endif
}

#if WF_HAVE_PDF

static void
test_pages (void)
{
  const char *path = write_plan ();
  g_autoptr (WfPicture) first = load (path, 1);
  g_autoptr (WfPicture) second = load (path, 2);

  g_assert_true (wf_picture_get_info (first)->vector);
  g_assert_cmpint (wf_picture_get_info (first)->n_pages, ==, 2);
  assert_size (first, 200, 100);
  assert_quarters (first, RED, WHITE, WHITE, WHITE);
  assert_size (second, 595, 842);
  assert_quarters (second, WHITE, WHITE, WHITE, WHITE);
}

static void
test_rotated_page (void)
{
  static const char text[] =
      "%PDF-1.4\n"
      "1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n"
      "2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj\n"
      "3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 100] /Rotate 90 /Contents 4 0 R>> endobj\n"
      "4 0 obj <</Length 25>> stream\n1 0 0 rg 0 50 100 50 re f\nendstream endobj\n"
      "trailer <</Root 1 0 R>>\n%%EOF\n";
  g_autoptr (WfPicture) picture = load (fixture_write ("turned.pdf", text, -1), 1);

  assert_size (picture, 100, 200);
  assert_quarters (picture, WHITE, RED, WHITE, WHITE);
}

static void
test_close_up (void)
{
  const char *path = write_plan ();
  g_autoptr (WfPicture) picture = load (path, 2);
  g_autoptr (Canvas) canvas = canvas_new (101, 101);

  g_assert_true (g_file_set_contents (path, "replaced", -1, NULL));
  g_assert_true (wf_picture_has_more_detail (picture, 50));
  canvas_look_at (canvas, 300, 400, 50, 30);
  wf_picture_paint_exact (picture, canvas);
  assert_colour (canvas_pixel (canvas, 50, 50), BLUE, 0);
  assert_colour (canvas_pixel (canvas, 56, 50), WHITE, 0);
}

static void
test_failures (void)
{
  const char *path = write_plan ();

  assert_cancels (path);
  assert_load_fails (path, 0, WF_ERROR_INVALID, "no page 0");
  assert_load_fails (path, 3, WF_ERROR_INVALID, "no page 3: the file has 2 pages");
  assert_load_fails (fixture_cut (path, 0.3), 1, WF_ERROR_INVALID, "cut short");
}

#endif

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/pdf/availability", test_availability);
#if WF_HAVE_PDF
  g_test_add_func ("/picture/pdf/pages", test_pages);
  g_test_add_func ("/picture/pdf/rotated-page", test_rotated_page);
  g_test_add_func ("/picture/pdf/close-up", test_close_up);
  g_test_add_func ("/picture/pdf/failures", test_failures);
#endif
  return g_test_run ();
}
