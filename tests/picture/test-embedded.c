#include <png.h>

#include "fixtures.h"

#define TOO_LARGE "Within this drawing: The picture is too large: it has 16384 × 16385"

static const char *
write_header (guint32 height)
{
  return fixture_write_png_rows ("a scan.png", NULL, 0,
                                 (PngOptions){ 16384, height, 1, PNG_COLOR_TYPE_GRAY });
}

static const char *
write_svg (const char *address)
{
  g_autofree char *text = g_strdup_printf (
      "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><image width='8' height='8' href='%s'/></svg>",
      address);

  return fixture_write ("plan.svg", text, -1);
}

static const char *
write_svg_holding (const char *png)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (png, &contents, &size, NULL));

  g_autofree char *base64 = g_base64_encode ((const guint8 *) contents, size);
  g_autofree char *address = g_strdup_printf ("data:image/png;base64,%.10s&#10;%s", base64, base64 + 10);

  return write_svg (address);
}

static void
assert_opens (const char *path)
{
  g_assert_true (wf_picture_probe (path, 1, &(WfPictureInfo){ 0 }, NULL));
}

static void
test_svg_data (void)
{
  assert_opens (write_svg_holding (write_header (16384)));
  assert_opens (write_svg ("data:image/png;base64,bm8gcGljdHVyZQ=="));
  assert_opens (write_svg ("data:image/png;base64,"));
  assert_load_fails (write_svg_holding (write_header (16385)), 1, WF_ERROR_TOO_LARGE, TOO_LARGE);
}

static void
test_svg_link (void)
{
  write_header (16384);
  assert_opens (write_svg ("a%20scan.png"));
  write_header (16385);
  assert_load_fails (write_svg ("a%20scan.png"), 1, WF_ERROR_TOO_LARGE, TOO_LARGE);
  assert_load_fails (write_svg ("a scan.png"), 1, WF_ERROR_TOO_LARGE, TOO_LARGE);
}

#if WF_HAVE_PDF

static const char *
write_pdf (const char *image_keys)
{
  g_autofree char *text = g_strdup_printf ("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
                                           "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
                                           "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>> endobj\n"
                                           "4 0 obj <</Subtype/Image%s/Length 0>>\nstream\nendstream endobj\n"
                                           "trailer <</Root 1 0 R>>\n",
                                           image_keys);

  return fixture_write ("plan.pdf", text, -1);
}

static void
test_pdf (void)
{
  assert_opens (write_pdf ("/Width 16384/Height 16384"));
  assert_opens (write_pdf ("/Width 20000 0 R/Height 20001 0 R"));
  assert_load_fails (write_pdf ("/Height 16385\n/Width 16384"), 1, WF_ERROR_TOO_LARGE, TOO_LARGE);
}

#endif

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/embedded/svg-data", test_svg_data);
  g_test_add_func ("/picture/embedded/svg-link", test_svg_link);
#if WF_HAVE_PDF
  g_test_add_func ("/picture/embedded/pdf", test_pdf);
#endif
  return g_test_run ();
}
