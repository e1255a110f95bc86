#include <tiffio.h>

#include "fixtures.h"

/* Not a whole number of tiles or strips. */
enum {
  WIDTH = 72,
  HEIGHT = 56,
  TILE_SIDE = 16,
};

typedef struct {
  int photometric, n_bits, n_samples;
  guint8 quarters[4][4]; /* The samples of each quarter, as 8-bit levels. */
  int alpha, compression, orientation;
  gboolean tiled, planar;
  guint32 subfile_type;
  double x_resolution, y_resolution;
} Page;

static const Page rgb_page = {
  PHOTOMETRIC_RGB, 8, 3, { { 255, 0, 0 }, { 0, 255, 0 }, { 0, 0, 255 }, { 0, 0, 0 } }
};

static void
fill_row (const Page *page, int left, int y, int count, int plane, guint8 *row)
{
  const int n_samples = page->planar ? 1 : page->n_samples;

  for (int i = 0; i < count * n_samples; i++) {
    const int quarter = (y >= HEIGHT / 2) * 2 + (left + i / n_samples >= WIDTH / 2);
    const guint8 level = page->quarters[quarter][plane + i % n_samples];

    if (page->n_bits == 1)
      row[i / 8] = (guint8) (row[i / 8] << 1 | (level != 0));
    else
      memset (row + i * page->n_bits / 8, level, page->n_bits / 8);
  }
}

static void
write_plane (TIFF *tiff, const Page *page, int plane)
{
  guint8 buffer[TILE_SIDE * TILE_SIDE * 8] = { 0 };

  for (int y = 0; y < HEIGHT && !page->tiled; y++) {
    fill_row (page, 0, y, WIDTH, plane, buffer);
    g_assert_cmpint (TIFFWriteScanline (tiff, buffer, y, plane), ==, 1);
  }
  for (int top = 0; top < HEIGHT && page->tiled; top += TILE_SIDE) {
    for (int left = 0; left < WIDTH; left += TILE_SIDE) {
      for (int y = 0; y < TILE_SIDE; y++)
        fill_row (page, left, top + y, TILE_SIDE, plane, buffer + y * TIFFTileRowSize (tiff));
      g_assert_cmpint (TIFFWriteTile (tiff, buffer, left, top, 0, plane), >, 0);
    }
  }
}

static void
write_page (TIFF *tiff, const Page *page)
{
  TIFFSetField (tiff, TIFFTAG_IMAGEWIDTH, WIDTH);
  TIFFSetField (tiff, TIFFTAG_IMAGELENGTH, HEIGHT);
  TIFFSetField (tiff, TIFFTAG_PHOTOMETRIC, page->photometric);
  TIFFSetField (tiff, TIFFTAG_BITSPERSAMPLE, page->n_bits);
  TIFFSetField (tiff, TIFFTAG_SAMPLESPERPIXEL, page->n_samples);
  TIFFSetField (tiff, TIFFTAG_PLANARCONFIG, page->planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
  TIFFSetField (tiff, TIFFTAG_COMPRESSION, page->compression != 0 ? page->compression : COMPRESSION_LZW);
  TIFFSetField (tiff, TIFFTAG_ORIENTATION, MAX (page->orientation, ORIENTATION_TOPLEFT));
  TIFFSetField (tiff, TIFFTAG_SUBFILETYPE, page->subfile_type);
  if (page->x_resolution > 0) {
    TIFFSetField (tiff, TIFFTAG_XRESOLUTION, page->x_resolution);
    TIFFSetField (tiff, TIFFTAG_YRESOLUTION, page->y_resolution);
  }
  if (page->photometric == PHOTOMETRIC_YCBCR)
    TIFFSetField (tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
  if (page->alpha != 0)
    TIFFSetField (tiff, TIFFTAG_EXTRASAMPLES, 1, &(guint16){ page->alpha });
  if (page->tiled) {
    TIFFSetField (tiff, TIFFTAG_TILEWIDTH, TILE_SIDE);
    TIFFSetField (tiff, TIFFTAG_TILELENGTH, TILE_SIDE);
  } else {
    TIFFSetField (tiff, TIFFTAG_ROWSPERSTRIP, TILE_SIDE);
  }

  for (int plane = 0; plane < (page->planar ? page->n_samples : 1); plane++)
    write_plane (tiff, page, plane);
  g_assert_true (TIFFWriteDirectory (tiff));
}

static const char *
write_tiff (const char *mode, const Page *pages, int n_pages)
{
  const char *path = fixture_path ("scan.tif");
  TIFF *tiff = TIFFOpen (path, mode);

  for (int i = 0; i < n_pages; i++)
    write_page (tiff, &pages[i]);
  TIFFClose (tiff);
  return path;
}

/* In strips and in tiles, in both byte orders, and as a BigTIFF. */
static void
assert_page (Page page, guint32 a, guint32 b, guint32 c, guint32 d)
{
  static const char *const modes[] = { "wl", "wb", "w8" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (modes); i++) {
    page.tiled = i % 2 != 0;
    g_autoptr (WfPicture) picture = load (write_tiff (modes[i / 2], &page, 1), 1);
    assert_quarters (picture, a, b, c, d);
  }
}

static void
test_layouts (void)
{
  Page planar = rgb_page, jpeg = rgb_page;

  planar.planar = TRUE;
  jpeg.photometric = PHOTOMETRIC_YCBCR;
  jpeg.compression = COMPRESSION_JPEG;
  assert_page (rgb_page, RED, GREEN, BLUE, BLACK);
  assert_page (planar, RED, GREEN, BLUE, BLACK);
  assert_page (jpeg, RED, GREEN, BLUE, BLACK);
}

static void
test_fax (void)
{
  assert_page ((Page){ PHOTOMETRIC_MINISWHITE,
                       1,
                       1,
                       { { 1 }, { 0 }, { 0 }, { 0 } },
                       .compression = COMPRESSION_CCITTFAX4 },
               BLACK, WHITE, WHITE, WHITE);
}

static void
test_cmyk (void)
{
  for (int n_bits = 8; n_bits <= 16; n_bits += 8) {
    const Page page = {
      PHOTOMETRIC_SEPARATED, n_bits, 4, { { 255, 0, 0, 0 }, { 0, 255, 255, 0 }, { 0 }, { 0, 0, 0, 127 } }
    };
    assert_page (page, 0x00ffff, RED, WHITE, 0x808080);
  }
}

static void
test_transparency (void)
{
  for (int n_bits = 8; n_bits <= 16; n_bits += 8) {
    const Page grey = { PHOTOMETRIC_MINISBLACK,
                        n_bits,
                        2,
                        { { 64, 255 }, { 0, 128 }, { 0, 0 }, { 128, 128 } },
                        EXTRASAMPLE_UNASSALPHA };
    Page colour = { PHOTOMETRIC_RGB,
                    n_bits,
                    4,
                    { { 255, 0, 0, 255 }, { 128, 0, 0, 128 }, { 0 }, { 0, 0, 0, 255 } },
                    EXTRASAMPLE_UNASSALPHA };

    assert_page (grey, 0x404040, 0x7f7f7f, WHITE, 0xbfbfbf);
    assert_page (colour, RED, 0xbf7f7f, WHITE, BLACK);
    colour.alpha = EXTRASAMPLE_ASSOCALPHA;
    assert_page (colour, RED, 0xff7f7f, WHITE, BLACK);
    colour.planar = TRUE;
    assert_page (colour, RED, 0xff7f7f, WHITE, BLACK);
  }
}

static void
test_orientation (void)
{
  Page page = rgb_page;

  for (page.planar = FALSE; page.planar <= TRUE; page.planar++) {
    page.orientation = ORIENTATION_RIGHTTOP;
    assert_page (page, BLUE, RED, BLACK, GREEN);
    page.orientation = ORIENTATION_BOTLEFT;
    assert_page (page, BLUE, BLACK, RED, GREEN);
  }
}

static void
test_pages (void)
{
  Page pages[] = { rgb_page, rgb_page };

  pages[1].orientation = ORIENTATION_LEFTBOT;
  const char *path = write_tiff ("w", pages, 2);
  g_autoptr (WfPicture) first = load (path, 1);
  g_autoptr (WfPicture) second = load (path, 2);

  g_assert_cmpint (wf_picture_get_info (first)->n_pages, ==, 2);
  assert_size (first, WIDTH, HEIGHT);
  assert_size (second, HEIGHT, WIDTH);
  assert_quarters (second, GREEN, BLACK, RED, BLUE);
  assert_load_fails (path, 3, WF_ERROR_INVALID, "no page 3: the file has 2 pages");
}

static void
test_failures (void)
{
  Page page = rgb_page;
  const char *path = write_tiff ("w", &page, 1);

  assert_cancels (path);
  assert_load_fails (fixture_cut (path, 0.5), 1, WF_ERROR_INVALID, "cut short");
  assert_survives_damage (path);
  page.tiled = TRUE;
  assert_survives_damage (write_tiff ("w", &page, 1));
  page.n_bits = 32;
  page.tiled = FALSE;
  assert_load_fails (write_tiff ("w", &page, 1), 1, WF_ERROR_UNSUPPORTED, "32-bit");
}

static void
test_unequal_resolutions (void)
{
  Page page = rgb_page;

  page.x_resolution = 200;
  page.y_resolution = 100;

  g_autoptr (WfPicture) picture = load (write_tiff ("w", &page, 1), 1);

  assert_size (picture, WIDTH, 2 * HEIGHT);
  assert_quarters (picture, RED, GREEN, BLUE, BLACK);
  g_assert_cmpfloat (wf_picture_get_info (picture)->stored_height, ==, HEIGHT);
}

static void
test_overviews_and_masks (void)
{
  const Page overview = { PHOTOMETRIC_MINISBLACK, 8, 1, .subfile_type = FILETYPE_REDUCEDIMAGE };
  const Page mask = { PHOTOMETRIC_MASK, 1, 1, .subfile_type = FILETYPE_MASK };
  const char *path = write_tiff ("w", (Page[]){ rgb_page, mask, overview, rgb_page, overview }, 5);
  g_autoptr (GArray) pages = wf_picture_list_pages (path, NULL);
  g_autoptr (WfPicture) second = load (path, 4);

  /* The second page keeps the number that venues already have for it. */
  g_assert_cmpmem (pages->data, pages->len * sizeof (int), ((int[]){ 1, 4 }), 2 * sizeof (int));
  g_assert_cmpint (wf_picture_get_info (second)->n_pages, ==, 2);
  assert_quarters (second, RED, GREEN, BLUE, BLACK);

  g_autoptr (WfPicture) only = load (write_tiff ("w", (Page[]){ overview, rgb_page }, 2), 1);

  g_assert_cmpint (wf_picture_get_info (only)->n_pages, ==, 1);
  assert_quarters (only, RED, GREEN, BLUE, BLACK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/tiff/layouts", test_layouts);
  g_test_add_func ("/picture/tiff/fax", test_fax);
  g_test_add_func ("/picture/tiff/cmyk", test_cmyk);
  g_test_add_func ("/picture/tiff/transparency", test_transparency);
  g_test_add_func ("/picture/tiff/orientation", test_orientation);
  g_test_add_func ("/picture/tiff/pages", test_pages);
  g_test_add_func ("/picture/tiff/unequal-resolutions", test_unequal_resolutions);
  g_test_add_func ("/picture/tiff/overviews-and-masks", test_overviews_and_masks);
  g_test_add_func ("/picture/tiff/failures", test_failures);
  return g_test_run ();
}
