#include "fixtures.h"

#define SVG(attributes, content)                                                                   \
  "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " attributes \
  ">" content "</svg>"

/* 200 by 100, with the last quarter left empty. */
#define QUARTERS                                        \
  "<rect width='100' height='50' fill='red'/>"          \
  "<rect x='100' width='100' height='50' fill='lime'/>" \
  "<rect y='50' width='100' height='50' fill='blue'/>"
#define PLAN SVG ("width='200' height='100'", "<title>Café</title>" QUARTERS)

static WfPicture *
load_text (const char *text)
{
  return load (fixture_write ("plan", text, -1), 1);
}

static void
assert_plan (const void *data, gssize size, double width, double height)
{
  g_autoptr (WfPicture) picture = load (fixture_write ("plan", data, size), 1);

  g_assert_true (wf_picture_get_info (picture)->vector);
  assert_size (picture, width, height);
  assert_quarters (picture, RED, GREEN, BLUE, WHITE);
}

static void
test_sizes (void)
{
  assert_plan (PLAN, -1, 200, 100);
  assert_plan (SVG ("viewBox='0 0 200 100'", QUARTERS), -1, 200, 100);
  assert_plan (SVG ("width='100%' height='100%' viewBox='50 25 100 50'", QUARTERS), -1, 100, 50);
  assert_plan (SVG ("width='254mm' height='5in' viewBox='0 0 200 100'", QUARTERS), -1, 960, 480);
  assert_plan (SVG ("", QUARTERS), -1, 200, 100);
}

static void
test_prologues (void)
{
  assert_plan ("\xef\xbb\xbf<?xml version='1.0'?>\r\n" PLAN, -1, 200, 100);
  assert_plan ("\n  <?xml version='1.0'?>" PLAN, -1, 200, 100);
  assert_plan ("<!-- It's not <html> -->\n<!DOCTYPE svg [ <!NOTATION a SYSTEM 'x>y'> <!-- ' --> ]>\n" PLAN,
               -1, 200, 100);
  assert_plan ("<?xml version='1.0' encoding='ISO-8859-1'?><!-- Caf\xe9 -->" PLAN, -1, 200, 100);
}

static void
test_utf16 (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size = 0;
    g_autofree char *data = g_convert ("\ufeff<?xml version='1.0' encoding='UTF-8'?>" PLAN, -1, encodings[i],
                                       "UTF-8", NULL, &size, NULL);

    assert_plan (data, (gssize) size, 200, 100);
  }
}

static void
test_compressed (void)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  char data[1024];
  gsize n_read = 0, size = 0;

  g_converter_convert (G_CONVERTER (gzip), PLAN, strlen (PLAN), data, sizeof data, G_CONVERTER_INPUT_AT_END,
                       &n_read, &size, NULL);
  assert_plan (data, (gssize) size, 200, 100);
  assert_load_fails (fixture_write ("cut.svgz", data, (gssize) size - 20), 1, WF_ERROR_INVALID, "cut short");
}

static void
test_failures (void)
{
  const char *path = fixture_write ("plan.svg", PLAN, -1);

  assert_cancels (path);
  assert_load_fails (path, 2, WF_ERROR_INVALID, "no page 2");
  assert_load_fails (fixture_cut (path, 0.8), 1, WF_ERROR_INVALID, "cut short (line 1 ");
  assert_load_fails (fixture_write ("blank.svg", SVG ("", ""), -1), 1, WF_ERROR_INVALID, "empty");
  assert_load_fails (fixture_write ("vast.svg", SVG ("viewBox='0 0 1e20 1e20'", ""), -1), 1,
                     WF_ERROR_TOO_LARGE, "too large");
}

/* The stripe is a fifth of a pixel of the raster, and in a group that librsvg draws on a surface of its own.
 */
#define HAIRLINE(attributes)                    \
  SVG (                                         \
      "width='3000' height='2000' " attributes, \
      "<g opacity='0.5'><rect x='1999.875' y='490' width='0.25' height='20'/><rect width='9' height='9'/></g>")

static void
assert_sharp_hairline (WfPicture *picture, double degrees)
{
  g_autoptr (Canvas) canvas = canvas_new (101, 101);

  canvas_look_at (canvas, 2000, 500, 20, degrees);
  wf_picture_paint_exact (picture, canvas);
  assert_colour (canvas_pixel (canvas, 50, 50), 0x7f7f7f, 2);
  assert_colour (canvas_pixel (canvas, 62, 50), WHITE, 0);
}

static void
test_close_up (void)
{
  g_autoptr (WfPicture) picture = load_text (HAIRLINE (""));
  g_autoptr (WfPicture) from_web_page =
      load_text (HAIRLINE ("style='transform: scale(1)' transform='scale(1)'"));

  g_assert_false (wf_picture_has_more_detail (picture, 0.5));
  g_assert_true (wf_picture_has_more_detail (picture, 2));
  assert_sharp_hairline (picture, 0);
  assert_sharp_hairline (picture, 70);
  assert_sharp_hairline (picture, 180);
  assert_sharp_hairline (from_web_page, 0);
}

static void
test_long_line_at_extreme_zoom (void)
{
  g_autoptr (WfPicture) picture = load_text (
      SVG ("width='3000' height='2000'", "<path d='M0 0L3000 2000' stroke='red' stroke-width='0.2'/>"));
  g_autoptr (Canvas) canvas = canvas_new (201, 201);

  canvas_look_at (canvas, 1500, 1000, 400, 0);
  wf_picture_paint_exact (picture, canvas);
  assert_colour (canvas_pixel (canvas, 100, 100), RED, 2);
  assert_colour (canvas_pixel (canvas, 190, 160), RED, 2);
  assert_colour (canvas_pixel (canvas, 190, 10), WHITE, 2);
}

/* Pango's complaint would be a fatal warning. */
static void
test_text_at_extreme_zoom (void)
{
  g_autoptr (WfPicture) picture = load_text (
      SVG ("viewBox='0 0 100 60'",
           "<text y='10' font-size='10'>Hall</text><rect x='50' y='30' width='1' height='1' fill='red'/>"));
  g_autoptr (Canvas) canvas = canvas_new (64, 64);

  canvas_look_at (canvas, 50, 30.5, 500, 0);
  wf_picture_paint_exact (picture, canvas);
  assert_colour (canvas_pixel (canvas, 20, 32), WHITE, 0);
  assert_colour (canvas_pixel (canvas, 44, 32), RED, 0);
}

static gpointer
close_up_thread (gpointer picture)
{
  for (int degrees = 0; degrees < 60; degrees += 3)
    assert_sharp_hairline (picture, degrees);
  return NULL;
}

static void
test_threads (void)
{
  g_autoptr (WfPicture) picture = load_text (HAIRLINE (""));
  GThread *thread = g_thread_new ("close-up", close_up_thread, picture);

  close_up_thread (picture);
  g_thread_join (thread);
}

static void
test_linked_scan (void)
{
  g_autoptr (Canvas) canvas = canvas_new (8, 8);

  cairo_set_source_rgb (canvas, 0, 1, 0);
  cairo_paint (canvas);
  fixture_write_png ("scan.png", cairo_get_target (canvas));

  g_autoptr (WfPicture) picture =
      load_text (SVG ("width='8' height='8'", "<image width='8' height='8' xlink:href='scan.png'/>"));
  assert_colour (colour_at (picture, 4, 4), GREEN, 0);
}

static void
test_linked_file (void)
{
  fixture_write ("symbols.svg", SVG ("", "<g id='quarters'>" QUARTERS "</g>"), -1);
  assert_plan (SVG ("width='200' height='100'", "<use xlink:href='symbols.svg#quarters'/>"), -1, 200, 100);
}

static void
test_no_network (void)
{
  static const char *const documents[] = {
    SVG ("width='200' height='100'", "<style>@import url(@URL@/a.css);</style>"
                                     "<image width='9' height='9' xlink:href='@URL@/a.png'/>"
                                     "<use xlink:href='@URL@/a.svg#a'/>" QUARTERS),
    SVG ("width='200' height='100'", "<include xmlns='http://www.w3.org/2001/XInclude' href='@URL@/a.xml'/>"),
    "<?xml-stylesheet type='text/css' href='@URL@/a.css'?>" PLAN,
    "<!DOCTYPE svg SYSTEM '@URL@/a.dtd' [<!ENTITY a SYSTEM '@URL@/a.xml'>]>" SVG ("width='9' height='9'",
                                                                                  "&a;"),
  };
  g_autoptr (GSocket) listener =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);

  g_assert_true (g_socket_bind (listener, any_port, FALSE, NULL));
  g_assert_true (g_socket_listen (listener, NULL));
  g_autoptr (GSocketAddress) address = g_socket_get_local_address (listener, NULL);
  g_autofree char *url = g_strdup_printf ("http://127.0.0.1:%u",
                                          g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));

  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++) {
    g_autoptr (GString) text = g_string_new (documents[i]);

    g_string_replace (text, "@URL@", url, 0);
    g_autoptr (WfPicture) picture =
        wf_picture_load (fixture_write ("plan.svg", text->str, -1), 1, NULL, NULL);
    if (i == 0)
      assert_quarters (picture, RED, GREEN, BLUE, WHITE);
    g_assert_cmpint (g_socket_condition_check (listener, G_IO_IN), ==, 0);
  }

  /* The listener would have noticed. */
  g_autoptr (GSocket) caller =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_assert_true (g_socket_connect (caller, address, NULL, NULL));
  g_assert_true (g_socket_condition_wait (listener, G_IO_IN, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/svg/sizes", test_sizes);
  g_test_add_func ("/picture/svg/prologues", test_prologues);
  g_test_add_func ("/picture/svg/utf16", test_utf16);
  g_test_add_func ("/picture/svg/compressed", test_compressed);
  g_test_add_func ("/picture/svg/failures", test_failures);
  g_test_add_func ("/picture/svg/close-up", test_close_up);
  g_test_add_func ("/picture/svg/long-line-at-extreme-zoom", test_long_line_at_extreme_zoom);
  g_test_add_func ("/picture/svg/text-at-extreme-zoom", test_text_at_extreme_zoom);
  g_test_add_func ("/picture/svg/threads", test_threads);
  g_test_add_func ("/picture/svg/linked-scan", test_linked_scan);
  g_test_add_func ("/picture/svg/linked-file", test_linked_file);
  g_test_add_func ("/picture/svg/no-network", test_no_network);
  return g_test_run ();
}
