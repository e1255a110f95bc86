#include <gdk-pixbuf/gdk-pixbuf.h>
#include <png.h>
#include <sys/stat.h>
#include <webp/encode.h>

#include "fixtures.h"

enum {
  WIDTH = 96,
  HEIGHT = 64,
};

static const char *
write_quarters_png (const char *name, int orientation)
{
  g_autofree guint8 *rgb = quarters_rgb (WIDTH, HEIGHT);

  return fixture_write_png_rows (
      name, rgb, (gsize) WIDTH * 3,
      (PngOptions){ WIDTH, HEIGHT, 8, PNG_COLOR_TYPE_RGB, .orientation = orientation });
}

static const char *
write_quarters_jpeg (JpegOptions options)
{
  g_autofree guint8 *rgb = quarters_rgb (WIDTH, HEIGHT);

  return fixture_write_jpeg ("photo.jpg", WIDTH, HEIGHT, rgb, options);
}

static void
append_chunk (GString *riff, const char *name, const void *data, guint32 size)
{
  g_string_append (riff, name);
  g_string_append_len (riff, (const char *) &(guint32){ GUINT32_TO_LE (size) }, 4);
  g_string_append_len (riff, data, size);
}

static const char *
write_quarters_webp (gboolean lossless, int orientation)
{
  static const guint8 has_exif[] = { 0x08, 0, 0, 0, WIDTH - 1, 0, 0, HEIGHT - 1, 0, 0 };
  const gssize riff_header_size = 12;
  g_autofree guint8 *rgb = quarters_rgb (WIDTH, HEIGHT);
  g_autoptr (GBytes) exif = exif_new (orientation, FALSE);
  g_autoptr (GString) body = g_string_new ("WEBP");
  g_autoptr (GString) file = g_string_new (NULL);
  guint8 *simple = NULL;
  const gsize size = lossless ? WebPEncodeLosslessRGB (rgb, WIDTH, HEIGHT, WIDTH * 3, &simple)
                              : WebPEncodeRGB (rgb, WIDTH, HEIGHT, WIDTH * 3, 100, &simple);

  append_chunk (body, "VP8X", has_exif, sizeof has_exif);
  g_string_append_len (body, (const char *) simple + riff_header_size, (gssize) size - riff_header_size);
  append_chunk (body, "EXIF", g_bytes_get_data (exif, NULL), g_bytes_get_size (exif));
  append_chunk (file, "RIFF", body->str, body->len);
  WebPFree (simple);
  return fixture_write ("plan.webp", file->str, (gssize) file->len);
}

static void
test_recognised_by_content (void)
{
  g_autoptr (WfPicture) picture = load (write_quarters_png ("really-a-png.jpg", 0), 1);

  assert_size (picture, WIDTH, HEIGHT);
  assert_quarters (picture, RED, GREEN, BLUE, BLACK);
  g_assert_false (wf_picture_get_info (picture)->vector);
  g_assert_false (wf_picture_has_more_detail (picture, 100));
}

static void
test_not_a_picture (void)
{
  static const char *const texts[] = {
    "{\"format\": \"wayfinder-venue\", \"name\": \"%PDF-1.4 <svg>\"}",
    "<?xml version='1.0'?><graphml><data><svg/></data></graphml>",
    "BMX track,12,40\nCafé,80,15\n",
    "BMW hall, east(2),12,40\n",
    "<!-- never closed",
    "\x1f\x8b",
  };
  const char *pipe = fixture_path ("pipe");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    const char *path = fixture_write ("text.png", texts[i], -1);

    g_assert_false (wf_picture_recognise (path));
    assert_load_fails (path, 1, WF_ERROR_UNSUPPORTED, "not a PNG, JPEG");
  }
  assert_load_fails (fixture_write ("empty.png", "", 0), 1, WF_ERROR_INVALID, "empty");
  assert_load_fails (fixture_path ("missing.png"), 1, WF_ERROR_NOT_FOUND, "No such file");
  g_assert_no_errno (mkfifo (pipe, 0600));
  assert_load_fails (pipe, 1, WF_ERROR_UNSUPPORTED, "not an ordinary file");
  assert_load_fails (write_quarters_png ("plan.png", 0), 2, WF_ERROR_INVALID, "no page 2");
}

static void
test_orientation (void)
{
  static const guint32 upright[8][4] = {
    { RED, GREEN, BLUE, BLACK }, { GREEN, RED, BLACK, BLUE }, { BLACK, BLUE, GREEN, RED },
    { BLUE, BLACK, RED, GREEN }, { RED, BLUE, GREEN, BLACK }, { BLUE, RED, BLACK, GREEN },
    { BLACK, GREEN, BLUE, RED }, { GREEN, BLACK, RED, BLUE },
  };

  for (int orientation = 1; orientation <= 8; orientation++) {
    const guint32 *colours = upright[orientation - 1];
    const char *const paths[] = {
      write_quarters_jpeg ((JpegOptions){ .orientation = orientation }),
      write_quarters_png ("plan.png", orientation),
      write_quarters_webp (orientation % 2 == 0, orientation),
    };

    for (gsize i = 0; i < G_N_ELEMENTS (paths); i++) {
      g_autoptr (WfPicture) picture = load (paths[i], 1);

      assert_size (picture, orientation < 5 ? WIDTH : HEIGHT, orientation < 5 ? HEIGHT : WIDTH);
      assert_quarters (picture, colours[0], colours[1], colours[2], colours[3]);
    }
  }
}

static void
test_deep_transparent_png (void)
{
  static const guint8 rgba[] = {
    0x12, 0x12, 0x34, 0x34, 0x56, 0x56, 0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0, 0x80, 0x80,
    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0, 0, 0, 0, 0x40, 0x40,
  };
  g_autoptr (WfPicture) picture =
      load (fixture_write_png_rows ("deep.png", rgba, 16, (PngOptions){ 2, 2, 16, PNG_COLOR_TYPE_RGBA }), 1);

  assert_quarters (picture, 0x123456, 0xff7f7f, WHITE, 0xbfbfbf);
}

static void
test_interlaced_png (void)
{
  for (int width = 1; width <= 11; width += 5) {
    guint8 grey[11 * 13];

    for (gsize i = 0; i < sizeof grey; i++)
      grey[i] = (guint8) i;

    g_autoptr (WfPicture) picture =
        load (fixture_write_png_rows ("adam7.png", grey, 11,
                                      (PngOptions){ width, 13, 8, PNG_COLOR_TYPE_GRAY, TRUE }),
              1);
    for (int y = 0; y < 13; y++) {
      for (int x = 0; x < width; x++)
        assert_colour (colour_at (picture, x + 0.5, y + 0.5), 0x010101UL * grey[y * 11 + x], 0);
    }
  }
}

static void
test_cmyk_jpeg (void)
{
  static const guint8 inverted_inks[4][4] = {
    { 0, 255, 255, 255 }, { 255, 0, 0, 255 }, { 255, 255, 255, 255 }, { 255, 255, 255, 128 }
  };
  guint8 samples[32][32][4];

  for (int y = 0; y < 32; y++) {
    for (int x = 0; x < 32; x++)
      memcpy (samples[y][x], inverted_inks[y / 16 * 2 + x / 16], 4);
  }

  g_autoptr (WfPicture) picture =
      load (fixture_write_jpeg ("print.jpg", 32, 32, (guint8 *) samples, (JpegOptions){ .cmyk = TRUE }), 1);
  assert_quarters (picture, 0x00ffff, RED, WHITE, 0x808080);
}

static void
test_transparent_webp (void)
{
  static const guint8 rgba[] = { 255, 0, 0, 255, 0, 0, 255, 128, 0, 0, 0, 0, 0, 0, 0, 255 };
  guint8 *data = NULL;
  const gsize size = WebPEncodeLosslessRGBA (rgba, 2, 2, 8, &data);
  g_autoptr (WfPicture) picture = load (fixture_write ("clear.webp", data, (gssize) size), 1);

  assert_quarters (picture, RED, 0x7f7fff, WHITE, BLACK);
  WebPFree (data);
}

static void
test_gif_and_bmp (void)
{
  static const char vast_gif[] = "GIF89a\xff\xff\xff\xff\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
  static const char red_gif[] = "GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
  g_autofree guint8 *rgb = quarters_rgb (WIDTH, HEIGHT);
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_data (rgb, GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT, WIDTH * 3, NULL, NULL);
  const char *path = fixture_path ("plan.bmp");

  g_assert_true (gdk_pixbuf_save (pixbuf, path, "bmp", NULL, NULL));
  g_autoptr (WfPicture) bmp = load (path, 1);
  g_autoptr (WfPicture) gif = load (fixture_write ("dot.gif", red_gif, sizeof red_gif - 1), 1);

  assert_quarters (bmp, RED, GREEN, BLUE, BLACK);
  assert_quarters (gif, RED, RED, RED, RED);
  assert_load_fails (fixture_cut (path, 0.5), 1, WF_ERROR_INVALID, "cut short");
  assert_cancels (path);
  assert_load_fails (fixture_write ("vast.gif", vast_gif, sizeof vast_gif - 1), 1, WF_ERROR_TOO_LARGE,
                     "65535 × 65535");
}

static void
assert_every_cut_fails (const char *path)
{
  for (int percent = 15; percent < 95; percent += 3)
    assert_load_fails (fixture_cut (path, percent / 100.0), 1, WF_ERROR_INVALID, "cut short");
}

static void
test_truncated (void)
{
  assert_every_cut_fails (write_quarters_jpeg ((JpegOptions){ 0 }));
  assert_every_cut_fails (write_quarters_jpeg ((JpegOptions){ .progressive = TRUE }));
  assert_every_cut_fails (write_quarters_webp (FALSE, 1));
  assert_load_fails (fixture_cut (write_quarters_png ("plan.png", 0), 0.7), 1, WF_ERROR_INVALID, "cut short");
}

static void
test_jpeg_without_end_marker (void)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (write_quarters_jpeg ((JpegOptions){ 0 }), &contents, &size, NULL));
  g_autoptr (WfPicture) picture = load (fixture_write ("open.jpg", contents, (gssize) size - 2), 1);

  assert_quarters (picture, RED, GREEN, BLUE, BLACK);
}

static void
test_pixel_limit (void)
{
  const char *largest =
      fixture_write_png_rows ("largest.png", NULL, 0, (PngOptions){ 16384, 16384, 1, PNG_COLOR_TYPE_GRAY });
  const char *over =
      fixture_write_png_rows ("over.png", NULL, 0, (PngOptions){ 16384, 16385, 1, PNG_COLOR_TYPE_GRAY });
  const char *overflow =
      fixture_write_png_rows ("overflow.png", NULL, 0, (PngOptions){ 65536, 65536, 1, PNG_COLOR_TYPE_GRAY });
  g_autoptr (GError) error = NULL;
  WfPictureInfo info;

  g_assert_true (wf_picture_probe (largest, 1, &info, NULL));
  g_assert_cmpfloat (info.width, ==, 16384);
  g_assert_false (wf_picture_probe (over, 1, &info, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_TOO_LARGE);

  /* These files have no pixels, so any attempt to decode them would give another error. */
  assert_load_fails (over, 1, WF_ERROR_TOO_LARGE, "16384 × 16385");
  assert_load_fails (overflow, 1, WF_ERROR_TOO_LARGE, "65536 × 65536");
}

/* Each side is beyond a limit: that of scaling in cairo, of cairo's surfaces, and of libpng by default. */
static void
test_long_side (void)
{
  static const int widths[] = { 32767, 40000, 1000001 };

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++) {
    const int width = widths[i];
    g_autofree guint8 *rgb = quarters_rgb (width, 2);
    const char *path = fixture_write_png_rows ("long.png", rgb, (gsize) width * 3,
                                               (PngOptions){ width, 2, 8, PNG_COLOR_TYPE_RGB });
    g_autoptr (WfPicture) picture = load (path, 1);
    g_autoptr (Canvas) canvas = canvas_new (2000, 2);

    assert_quarters (picture, RED, GREEN, BLUE, BLACK);
    assert_colour (colour_at (picture, width - 0.5, 0.5), GREEN, 0);

    cairo_scale (canvas, 2000.0 / width, 1);
    wf_picture_paint (picture, canvas);
    assert_colour (canvas_pixel (canvas, 0, 0), RED, 0);
    assert_colour (canvas_pixel (canvas, 1999, 0), GREEN, 0);
  }
}

static void
test_progress_follows_decoding (void)
{
  g_autofree guint8 *noise = g_malloc ((gsize) 256 * 256 * 3);

  for (int i = 0; i < 256 * 256 * 3; i++)
    noise[i] = (guint8) g_test_rand_int ();

  const char *const paths[] = {
    fixture_write_png_rows ("noise.png", noise, (gsize) 256 * 3,
                            (PngOptions){ 256, 256, 8, PNG_COLOR_TYPE_RGB }),
    fixture_write_jpeg ("noise.jpg", 256, 256, noise, (JpegOptions){ 0 }),
  };
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++) {
    WfProgress progress = { 0 };

    /* Half a file stops the decoder halfway, with no need for a second thread. */
    g_assert_null (wf_picture_load (fixture_cut (paths[i], 0.5), 1, &progress, NULL));
    g_assert_cmpfloat_with_epsilon (wf_progress_get (&progress), 0.45, 0.1);
  }
}

static void
test_cancel (void)
{
  assert_cancels (write_quarters_png ("plan.png", 0));
  assert_cancels (write_quarters_jpeg ((JpegOptions){ .progressive = TRUE }));
  assert_cancels (write_quarters_webp (TRUE, 1));
}

static void
test_damaged_bytes (void)
{
  const char *const paths[] = {
    write_quarters_png ("plan.png", 6),
    write_quarters_jpeg ((JpegOptions){ .orientation = 6 }),
    write_quarters_webp (FALSE, 6),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    assert_survives_damage (paths[i]);
}

static void
test_unequal_resolutions (void)
{
  static const struct {
    guint16 across, down;
    int orientation;
    double width, height;
  } cases[] = {
    { 200, 100, 0, 64, 64 },  { 100, 200, 0, 128, 32 },  { 200, 100, 6, 64, 64 },
    { 100, 200, 6, 32, 128 }, { 2835, 2834, 0, 64, 32 }, { 300, 1, 0, 64, 32 },
  };
  g_autofree guint8 *rgb = quarters_rgb (64, 32);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const PngOptions png = {
      64, 32, 8, PNG_COLOR_TYPE_RGB, FALSE, cases[i].orientation, cases[i].across, cases[i].down
    };
    const JpegOptions jpeg = { cases[i].orientation, .x_density = cases[i].across,
                               .y_density = cases[i].down };
    const char *paths[] = { fixture_write_png_rows ("a.png", rgb, 64UL * 3, png),
                            fixture_write_jpeg ("a.jpg", 64, 32, rgb, jpeg) };

    for (gsize j = 0; j < G_N_ELEMENTS (paths); j++) {
      g_autoptr (WfPicture) picture = load (paths[j], 1);

      assert_size (picture, cases[i].width, cases[i].height);
      if (cases[i].orientation == 0)
        assert_quarters (picture, RED, GREEN, BLUE, BLACK);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/raster/recognised-by-content", test_recognised_by_content);
  g_test_add_func ("/picture/raster/not-a-picture", test_not_a_picture);
  g_test_add_func ("/picture/raster/orientation", test_orientation);
  g_test_add_func ("/picture/raster/unequal-resolutions", test_unequal_resolutions);
  g_test_add_func ("/picture/raster/deep-transparent-png", test_deep_transparent_png);
  g_test_add_func ("/picture/raster/interlaced-png", test_interlaced_png);
  g_test_add_func ("/picture/raster/cmyk-jpeg", test_cmyk_jpeg);
  g_test_add_func ("/picture/raster/transparent-webp", test_transparent_webp);
  g_test_add_func ("/picture/raster/gif-and-bmp", test_gif_and_bmp);
  g_test_add_func ("/picture/raster/truncated", test_truncated);
  g_test_add_func ("/picture/raster/jpeg-without-end-marker", test_jpeg_without_end_marker);
  g_test_add_func ("/picture/raster/pixel-limit", test_pixel_limit);
  g_test_add_func ("/picture/raster/long-side", test_long_side);
  g_test_add_func ("/picture/raster/progress-follows-decoding", test_progress_follows_decoding);
  g_test_add_func ("/picture/raster/cancel", test_cancel);
  g_test_add_func ("/picture/raster/damaged-bytes", test_damaged_bytes);
  return g_test_run ();
}
