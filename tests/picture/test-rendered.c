/* A floor is rendered in each format and read back, to compare its picture with that on screen. */

#include <png.h>
#include <poppler.h>

#include "fixtures.h"
#include "render/wf-render.h"
#include "support/wf-test-venue.h"
#include "venue/model/wf-floor.h"

#define SIDE 64

static guint32
colour_of_quarter (const WfPicture *picture, int quarter)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);

  return colour_at (picture, info->width * (quarter % 2 == 0 ? 0.25 : 0.75),
                    info->height * (quarter < 2 ? 0.25 : 0.75));
}

static void
assert_same_in_every_format (const char *path)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue ("'floors': [{'id': 'G', 'picture': {'path': 'plan'}}]");
  g_autoptr (WfPicture) picture = load (path, 1);
  const WfPictureInfo *info = wf_picture_get_info (picture);
  const WfRenderOptions options = { venue, wf_venue_get_first_floor (venue)->id, picture, &(WfRequest){ 0 },
                                    .width_px = 200 };

  for (WfRenderFormat format = WF_RENDER_PNG; format <= WF_RENDER_PDF; format++) {
    g_autoptr (GBytes) bytes = wf_render_floor (&options, format, NULL);
    g_autoptr (WfPicture) rendered = load (
        fixture_write ("rendered", g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes)), 1);

    assert_size (rendered, options.width_px, options.width_px * info->height / info->width);
    for (int quarter = 0; quarter < 4; quarter++)
      assert_colour (colour_of_quarter (rendered, quarter), colour_of_quarter (picture, quarter), 4);
  }
}

/* Each quarter of the square is filled with one of the four @pixels. */
static guint8 *
spread (const guint8 *pixels, gsize pixel_size)
{
  guint8 *samples = g_malloc_n ((gsize) SIDE * SIDE, pixel_size);

  for (gsize i = 0; i < (gsize) SIDE * SIDE; i++) {
    const gsize quarter = i / SIDE / (SIDE / 2) * 2 + i % SIDE / (SIDE / 2);

    memcpy (samples + i * pixel_size, pixels + quarter * pixel_size, pixel_size);
  }
  return samples;
}

static void
test_rotated_photograph (void)
{
  g_autofree guint8 *rgb = quarters_rgb (2 * SIDE, SIDE);

  assert_same_in_every_format (
      fixture_write_jpeg ("photo.jpg", 2 * SIDE, SIDE, rgb, (JpegOptions){ .orientation = 6 }));
}

static void
test_deep_and_transparent (void)
{
  static const guint8 rgba[4][8] = {
    { 0x12, 0, 0x34, 0, 0x56, 0, 0xff, 0xff }, { 0xff, 0xff, 0, 0, 0, 0, 0x80, 0 }, { 0 }, { [6] = 0x40 }
  };
  g_autofree guint8 *samples = spread ((const guint8 *) rgba, sizeof *rgba);

  assert_same_in_every_format (fixture_write_png_rows ("deep.png", samples, SIDE * sizeof *rgba,
                                                       (PngOptions){ SIDE, SIDE, 16, PNG_COLOR_TYPE_RGBA }));
}

static void
test_cmyk (void)
{
  static const guint8 inverted_inks[4][4] = {
    { 0, 255, 255, 255 }, { 255, 0, 0, 255 }, { 255, 255, 0, 255 }, { 255, 255, 255, 128 }
  };
  g_autofree guint8 *samples = spread ((const guint8 *) inverted_inks, sizeof *inverted_inks);

  assert_same_in_every_format (
      fixture_write_jpeg ("print.jpg", SIDE, SIDE, samples, (JpegOptions){ .cmyk = TRUE }));
}

/* Other scripts would need fonts that a machine may lack. */
static void
test_name_is_not_markup (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_read_venue ("'places': [{'id': 'a', 'name': 'Café & <Drink>', 'x': 0, 'y': 0}]");
  const WfRenderOptions options = { venue, wf_venue_get_first_floor (venue)->id, NULL, &(WfRequest){ 0 } };
  g_autoptr (GBytes) bytes = wf_render_floor (&options, WF_RENDER_PDF, NULL);
  PopplerDocument *document = poppler_document_new_from_bytes (bytes, NULL, NULL);
  PopplerPage *page = poppler_document_get_page (document, 0);
  g_autofree char *text = poppler_page_get_text (page);

  g_assert_nonnull (strstr (text, "Café & <Drink>"));
  g_object_unref (page);
  g_object_unref (document);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/rendered/rotated-photograph", test_rotated_photograph);
  g_test_add_func ("/picture/rendered/deep-and-transparent", test_deep_and_transparent);
  g_test_add_func ("/picture/rendered/cmyk", test_cmyk);
  g_test_add_func ("/picture/rendered/name-is-not-markup", test_name_is_not_markup);
  return g_test_run ();
}
