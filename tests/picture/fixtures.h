#pragma once

#include "base/wf-error.h"
#include "picture/wf-picture.h"

enum {
  BLACK = 0x000000,
  BLUE = 0x0000ff,
  GREEN = 0x00ff00,
  RED = 0xff0000,
  WHITE = 0xffffff,
  BACKDROP = 0xff00ff, /* What canvas_new() starts with; no picture uses it. */
};

/* Files go to the test's own folder, and the paths stay valid until the test ends. */
const char *fixture_path (const char *name);
const char *fixture_write (const char *name, const void *data, gssize size);
const char *fixture_write_png (const char *name, cairo_surface_t *surface);
const char *fixture_cut (const char *path, double fraction);

/* Red and green above blue and black. */
guint32 quarters_colour (int x, int y, int width, int height);
guint8 *quarters_rgb (int width, int height);

typedef struct {
  guint32 width, height;
  int depth, colour_type;
  gboolean interlaced;
  int orientation;
  guint32 x_resolution, y_resolution;
} PngOptions;

/* With a @stride of 0 every row is the same. Without @samples, the file ends where its pixels would start. */
const char *fixture_write_png_rows (const char *name, const void *samples, gsize stride, PngOptions options);

typedef struct {
  int orientation; /* 0 for no EXIF block. */
  gboolean progressive, cmyk;
  guint16 x_density, y_density;
} JpegOptions;

const char *fixture_write_jpeg (const char *name, int width, int height, const guint8 *samples,
                                JpegOptions options);
GBytes *exif_new (int orientation, gboolean big_endian);

/* Loads, and checks that probing tells the same. */
WfPicture *load (const char *path, int page);

void assert_size (const WfPicture *picture, double width, double height);
void assert_load_fails (const char *path, int page, WfError code, const char *words);
void assert_cancels (const char *path);

/* With any one bit wrong, the file gives a picture or an error. */
void assert_survives_damage (const char *path);

/* The colours in the middle of the picture's quarters, in reading order. */
void assert_quarters (const WfPicture *picture, guint32 a, guint32 b, guint32 c, guint32 d);

typedef cairo_t Canvas;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Canvas, cairo_destroy)

Canvas *canvas_new (int width, int height);
guint32 canvas_pixel (Canvas *canvas, int x, int y);

/* Puts the picture's point (@x, @y) in the middle of the canvas. */
void canvas_look_at (Canvas *canvas, double x, double y, double zoom, double degrees);

/* The picture's colour around (@x, @y). */
guint32 colour_at (const WfPicture *picture, double x, double y);

/* The largest difference in any channel. */
int colour_distance (guint32 a, guint32 b);

#define assert_colour(actual, expected, tolerance)           \
  G_STMT_START                                               \
  {                                                          \
    const guint32 colour_ = (actual);                        \
    if (colour_distance (colour_, (expected)) > (tolerance)) \
      g_assert_cmphex (colour_, ==, (expected));             \
  }                                                          \
  G_STMT_END
