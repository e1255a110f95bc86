#include "fixtures.h"

#include <stdio.h>

#include <jpeglib.h>
#include <png.h>

/* G_TEST_OPTION_ISOLATE_DIRS would do, but GLib 2.74 leaks its paths. */
static char *folder;

static void
remove_folder (gpointer unused)
{
  g_assert_no_errno (remove (folder));
  g_clear_pointer (&folder, g_free);
}

static void
remove_file (gpointer path)
{
  remove (path);
  g_free (path);
}

const char *
fixture_path (const char *name)
{
  if (folder == NULL) {
    folder = g_dir_make_tmp ("wayfinder-picture-XXXXXX", NULL);
    g_assert_nonnull (folder);
    g_test_queue_destroy (remove_folder, NULL);
  }

  char *path = g_build_filename (folder, name, NULL);
  g_test_queue_destroy (remove_file, path);
  return path;
}

const char *
fixture_write (const char *name, const void *data, gssize size)
{
  const char *path = fixture_path (name);

  /* Replacing a file would wait for the disk. */
  remove (path);
  g_assert_true (g_file_set_contents (path, data, size, NULL));
  return path;
}

const char *
fixture_write_png (const char *name, cairo_surface_t *surface)
{
  const char *path = fixture_path (name);

  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  return path;
}

const char *
fixture_write_png_rows (const char *name, const void *samples, gsize stride, PngOptions options)
{
  const char *path = fixture_path (name);
  FILE *file = fopen (path, "wb");
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);

  g_assert_nonnull (file);
  png_init_io (png, file);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_IHDR (png, info, options.width, options.height, options.depth, options.colour_type,
                options.interlaced, 0, 0);
  if (options.x_resolution != 0)
    png_set_pHYs (png, info, options.x_resolution, options.y_resolution, PNG_RESOLUTION_METER);
  png_write_info (png, info);
  if (options.orientation != 0) {
    g_autoptr (GBytes) exif = exif_new (options.orientation, TRUE);
    png_write_chunk (png, (png_const_bytep) "eXIf", (png_const_bytep) g_bytes_get_data (exif, NULL) + 6,
                     g_bytes_get_size (exif) - 6);
  }

  if (samples == NULL) {
    png_write_chunk (png, (png_const_bytep) "IDAT", NULL, 0);
  } else {
    for (int n_passes = png_set_interlace_handling (png); n_passes > 0; n_passes--) {
      for (gsize y = 0; y < options.height; y++)
        png_write_row (png, (png_const_bytep) samples + y * stride);
    }
    png_write_end (png, NULL);
  }
  png_destroy_write_struct (&png, &info);
  fclose (file);
  return path;
}

const char *
fixture_cut (const char *path, double fraction)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  return fixture_write ("cut", contents, (gssize) ((double) size * fraction));
}

guint32
quarters_colour (int x, int y, int width, int height)
{
  static const guint32 colours[2][2] = { { RED, GREEN }, { BLUE, BLACK } };

  return colours[y >= height / 2][x >= width / 2];
}

guint8 *
quarters_rgb (int width, int height)
{
  guint8 *rgb = g_malloc_n ((gsize) width * height, 3);

  for (int i = 0; i < width * height * 3; i++)
    rgb[i] = (guint8) (quarters_colour (i / 3 % width, i / 3 / width, width, height) >> (16 - i % 3 * 8));
  return rgb;
}

GBytes *
exif_new (int orientation, gboolean big_endian)
{
  char big[] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
  char little[] = "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0?\0\0\0\0\0\0";
  char *block = big_endian ? big : little;

  *(char *) memchr (block, '?', sizeof big) = (char) orientation;
  return g_bytes_new (block, sizeof big);
}

const char *
fixture_write_jpeg (const char *name, int width, int height, const guint8 *samples, JpegOptions options)
{
  struct jpeg_error_mgr errors;
  struct jpeg_compress_struct jpeg = { .err = jpeg_std_error (&errors) };
  const char *path = fixture_path (name);
  FILE *file = fopen (path, "wb");

  g_assert_nonnull (file);
  jpeg_create_compress (&jpeg);
  jpeg_stdio_dest (&jpeg, file);
  jpeg.image_width = width;
  jpeg.image_height = height;
  jpeg.input_components = options.cmyk ? 4 : 3;
  jpeg.in_color_space = options.cmyk ? JCS_CMYK : JCS_RGB;
  jpeg_set_defaults (&jpeg);
  jpeg_set_quality (&jpeg, 95, TRUE);
  if (options.x_density != 0) {
    jpeg.X_density = options.x_density;
    jpeg.Y_density = options.y_density;
  }
  if (options.progressive)
    jpeg_simple_progression (&jpeg);

  jpeg_start_compress (&jpeg, TRUE);
  if (options.orientation != 0) {
    g_autoptr (GBytes) exif = exif_new (options.orientation, options.orientation % 2 == 0);
    jpeg_write_marker (&jpeg, JPEG_APP0 + 1, g_bytes_get_data (exif, NULL), g_bytes_get_size (exif));
  }
  for (gsize y = 0; y < (gsize) height; y++)
    jpeg_write_scanlines (&jpeg, &(JSAMPROW){ (JSAMPROW) samples + y * width * jpeg.input_components }, 1);
  jpeg_finish_compress (&jpeg);
  jpeg_destroy_compress (&jpeg);
  fclose (file);
  return path;
}

WfPicture *
load (const char *path, int page)
{
  g_autoptr (GError) error = NULL;
  WfProgress progress = { 0 };
  WfPictureInfo info;
  WfPicture *picture = wf_picture_load (path, page, &progress, &error);

  g_assert_no_error (error);
  g_assert_cmpfloat (wf_progress_get (&progress), ==, 1);
  g_assert_true (wf_picture_recognise (path));
  g_assert_true (wf_picture_probe (path, page, &info, NULL));
  assert_size (picture, info.width, info.height);
  g_assert_cmpint (info.n_pages, ==, wf_picture_get_info (picture)->n_pages);
  g_assert_cmpint (info.vector, ==, wf_picture_get_info (picture)->vector);
  return picture;
}

void
assert_size (const WfPicture *picture, double width, double height)
{
  g_assert_cmpfloat_with_epsilon (wf_picture_get_info (picture)->width, width, 0.01);
  g_assert_cmpfloat_with_epsilon (wf_picture_get_info (picture)->height, height, 0.01);
}

void
assert_load_fails (const char *path, int page, WfError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (wf_picture_load (path, page, NULL, &error));
  g_assert_error (error, WF_ERROR, (int) code);
  g_assert_true (g_str_has_prefix (error->message, path));
  if (strstr (error->message, words) == NULL)
    g_assert_cmpstr (error->message, ==, words);
}

void
assert_cancels (const char *path)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (wf_picture_load (path, 1, &(WfProgress){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

void
assert_quarters (const WfPicture *picture, guint32 a, guint32 b, guint32 c, guint32 d)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);
  const guint32 expected[] = { a, b, c, d };

  for (int i = 0; i < 4; i++)
    assert_colour (
        colour_at (picture, info->width * (i % 2 == 0 ? 0.25 : 0.75), info->height * (i < 2 ? 0.25 : 0.75)),
        expected[i], 4);
}

Canvas *
canvas_new (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  Canvas *canvas = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_set_source_rgb (canvas, 1, 0, 1);
  cairo_paint (canvas);
  return canvas;
}

guint32
canvas_pixel (Canvas *canvas, int x, int y)
{
  cairo_surface_t *surface = cairo_get_target (canvas);
  const guint8 *row =
      cairo_image_surface_get_data (surface) + (gsize) y * cairo_image_surface_get_stride (surface);
  const guint32 pixel = ((const guint32 *) row)[x];

  g_assert_cmpint (cairo_status (canvas), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmphex (pixel >> 24, ==, 0xff);
  return pixel & 0xffffff;
}

void
canvas_look_at (Canvas *canvas, double x, double y, double zoom, double degrees)
{
  cairo_surface_t *surface = cairo_get_target (canvas);

  cairo_identity_matrix (canvas);
  cairo_translate (canvas, cairo_image_surface_get_width (surface) / 2.0,
                   cairo_image_surface_get_height (surface) / 2.0);
  cairo_rotate (canvas, degrees * G_PI / 180);
  cairo_scale (canvas, zoom, zoom);
  cairo_translate (canvas, -x, -y);
}

guint32
colour_at (const WfPicture *picture, double x, double y)
{
  g_autoptr (Canvas) canvas = canvas_new (1, 1);

  canvas_look_at (canvas, x, y, 4, 0);
  wf_picture_paint (picture, canvas);
  return canvas_pixel (canvas, 0, 0);
}

int
colour_distance (guint32 a, guint32 b)
{
  int distance = 0;

  for (int shift = 0; shift < 24; shift += 8)
    distance = MAX (distance, abs ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return distance;
}

void
assert_survives_damage (const char *path)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *contents = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  for (int i = 0; i < 200; i++) {
    g_autofree guint8 *copy = g_memdup2 (contents, size);
    g_autoptr (GError) error = NULL;

    copy[g_rand_int_range (random, 0, (int) size)] ^= 1 << g_rand_int_range (random, 0, 8);
    g_autoptr (WfPicture) picture =
        wf_picture_load (fixture_write ("damaged", copy, (gssize) size), 1, NULL, &error);
    g_assert_true (picture != NULL ? error == NULL : error != NULL && error->domain == WF_ERROR);
  }
}
