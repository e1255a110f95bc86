/* Tests that private rooms are painted over in the picture, and that printed names are not repeated. */

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <string.h>

#include "privacy/wf-public-venue.h"
#include "render/pixels.h"
#include "render/plan/wf-public-picture.h"
#include "render/plan/wf-redaction.h"
#include "render/wf-handout.h"
#include "render/wf-render.h"
#include "support/wf-test-files.h"
#include "support/wf-test-venue.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-floor.h"

#define SECRET 0x00ffffU
#define OPEN 0xffff00U

#define SQUARE(x0, y0, x1, y1) "[[" #x0 "," #y0 "],[" #x1 "," #y0 "],[" #x1 "," #y1 "],[" #x0 "," #y1 "]]"
#define GATE "{'id': 'gate', 'name': 'Gate', 'category': 'entrance', 'x': 20, 'y': 380, 'access': [1]}"
#define VAULT "{'id': 'v', 'name': 'Vault', 'tags': ['staff'], 'x': 200, 'y': 100, 'access': [3]"
#define VAULT_ROOM VAULT ", 'outline': " SQUARE (100, 50, 300, 250) "}"
#define SHOP "{'id': 's', 'name': 'Shop', 'x': 600, 'y': 100, 'access': [2]"

static const WfRequest request;

/* A corridor along the bottom, and an open link up to the middle of the vault. */
static WfVenue *
read_venue (const char *placement, const char *places, const char *areas)
{
  g_autofree char *text = g_strdup_printf (
      "{'format': 'wayfinder-venue', 'version': 2, 'avoid': ['staff'], 'floors': [{'id': '0', 'picture': {'path': 'plan'%s}}],"
      "'nodes': [{'id': 1, 'x': 20, 'y': 380}, {'id': 2, 'x': 600, 'y': 380}, {'id': 3, 'x': 200, 'y': 100}, {'id': 4, 'x': 200, 'y': 380}],"
      "'links': [{'from': 1, 'to': 4}, {'from': 4, 'to': 2}, {'from': 4, 'to': 3}], 'places': [" GATE
      ", %s], 'areas': [%s]}",
      placement, places, areas);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (g_strdelimit (text, "'", '"'), strlen (text));
  WfVenue *venue = wf_venue_read (bytes, WF_TEST_FOLDER, NULL, NULL, &error);

  g_assert_no_error (error);
  return venue;
}

static void
print_text (cairo_t *cr, const char *text, double x, double y, WfColour colour)
{
  cairo_text_extents_t extents;

  cairo_set_font_size (cr, 24);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, x - extents.width / 2, y + 8);
  wf_pen_set_colour (cr, colour, 1);
  cairo_show_text (cr, text);
}

/* A plan of 800 by 400 that says Vault at 200,100 and in its key, and Shop at 600,100. */
static WfPicture *
load_lettered_plan (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "plan.pdf", NULL);
  g_autoptr (cairo_surface_t) surface = cairo_pdf_surface_create (path, 800, 400);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  print_text (cr, "Vault", 200, 100, SECRET);
  print_text (cr, "12 Vault", 700, 340, SECRET);
  print_text (cr, "Shop", 600, 100, OPEN);
  cairo_surface_finish (surface);
  return wf_picture_load (path, 1, NULL, NULL);
}

/* A picture of the same size, all in the secret colour. */
static WfPicture *
load_plain_plan (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "plan.png", NULL);
  g_autoptr (cairo_surface_t) image = pixels_new (800, 400, SECRET);

  cairo_surface_write_to_png (image, path);
  return wf_picture_load (path, 1, NULL, NULL);
}

static cairo_surface_t *
redact (WfPicture *picture, const char *placement, const char *places, const char *areas)
{
  g_autoptr (WfVenue) venue = read_venue (placement, places, areas);
  g_autoptr (WfVenue) public = wf_public_extract (venue, &request, NULL);
  g_autoptr (WfPublicPicture) redacted =
      wf_public_picture_new (venue, public, wf_venue_get_first_floor (venue)->id, picture, NULL);

  return wf_public_picture_rasterise (redacted, 800, INFINITY);
}

static void
assert_all (cairo_surface_t *image, WfBox box, WfColour colour)
{
  g_assert_cmpuint (pixels_count (image, box, colour), ==, (guint) ((box.x1 - box.x0) * (box.y1 - box.y0)));
}

static void
test_room (void)
{
  g_autoptr (WfPicture) picture = load_plain_plan ();
  g_autoptr (cairo_surface_t) image =
      redact (picture, "", VAULT_ROOM "," SHOP ", 'outline': " SQUARE (50, 10, 700, 300) "}", "");

  assert_all (image, (WfBox){ 100, 50, 300, 250 }, WF_COLOUR_PATCH);
  assert_all (image, (WfBox){ 302, 0, 800, 400 }, SECRET);
}

static void
test_placed_picture (void)
{
  g_autoptr (WfPicture) picture = load_plain_plan ();
  g_autoptr (cairo_surface_t) image =
      redact (picture, ", 'x': 400, 'y': 0, 'width': 1600, 'height': 800, 'rotation': 90", VAULT_ROOM, "");

  assert_all (image, (WfBox){ 25, 50, 125, 150 }, WF_COLOUR_PATCH);
  assert_all (image, (WfBox){ 128, 0, 800, 400 }, SECRET);
}

static void
test_area_spares_what_is_public (void)
{
  g_autoptr (WfPicture) picture = load_plain_plan ();
  g_autoptr (cairo_surface_t) image =
      redact (picture, "", SHOP ", 'outline': " SQUARE (550, 50, 650, 150) "}",
              "{'id': 'yard', 'tags': ['staff'], 'outline': " SQUARE (400, 0, 800, 400) "}");

  assert_all (image, (WfBox){ 400, 150, 800, 370 }, WF_COLOUR_PATCH);
  assert_all (image, (WfBox){ 550, 50, 650, 150 }, SECRET);
  assert_all (image, (WfBox){ 400, 379, 600, 381 }, WF_COLOUR_WHITE);
}

static void
test_unread_label (void)
{
  g_autoptr (WfPicture) picture = load_plain_plan ();
  g_autoptr (cairo_surface_t) image =
      redact (picture, "", VAULT "}," SHOP ", 'outline': " SQUARE (230, 50, 650, 150) "}", "");

  assert_all (image, (WfBox){ 165, 85, 230, 115 }, WF_COLOUR_PATCH);
  assert_all (image, (WfBox){ 230, 0, 800, 400 }, SECRET);
}

/* Four rooms along a corridor, each with a mark in its far corner that is no text. */
static WfPicture *
load_walled_plan (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "plan.png", NULL);
  g_autoptr (cairo_surface_t) image = pixels_new (800, 400, WF_COLOUR_WHITE);
  g_autoptr (cairo_t) cr = cairo_create (image);

  for (int left = 80; left < 700; left += 160) {
    cairo_rectangle (cr, left + 20, 260, 20, 20);
    wf_pen_set_colour (cr, left == 80 ? SECRET : OPEN, 1);
    cairo_fill (cr);
    cairo_rectangle (cr, left, 40, 160, 260);
    wf_pen_stroke (cr, WF_COLOUR_INK, 1, 5);
    cairo_new_path (cr);
  }
  cairo_rectangle (cr, 80, 300, 640, 60);
  cairo_stroke (cr);
  cairo_surface_write_to_png (image, path);
  return wf_picture_load (path, 1, NULL, NULL);
}

static void
test_unread_label_in_drawn_room (void)
{
  g_autoptr (WfPicture) picture = load_walled_plan ();
  g_autoptr (cairo_surface_t) image = redact (picture, "", VAULT "}," SHOP "}", "");

  g_assert_cmpuint (pixels_count (image, WF_BOX_ALL, SECRET), ==, 0);
  g_assert_cmpuint (pixels_count (image, WF_BOX_ALL, OPEN), ==, 1200);
}

static void
test_printed_label (void)
{
  g_autoptr (WfPicture) picture = load_lettered_plan ();

  if (picture == NULL) {
    g_test_skip ("Needs poppler");
    return;
  }

  /* The marker is far from the label. */
  g_autoptr (cairo_surface_t) image = redact (
      picture, "", "{'id': 'v', 'name': 'vault', 'tags': ['staff'], 'x': 300, 'y': 300}," SHOP "}", "");

  g_assert_cmpuint (pixels_count (image, WF_BOX_ALL, SECRET), ==, 0);
  g_assert_cmpuint (pixels_count (image, WF_BOX_ALL, OPEN), >, 50);
}

static char *
read_pdf_text (GBytes *pdf)
{
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "pdftotext",
                        "-raw", "-", "-", NULL);
  g_autoptr (GBytes) text = NULL;

  g_assert_true (g_subprocess_communicate (reader, pdf, NULL, &text, NULL, NULL));
  return g_strdup_printf ("%.*s", (int) g_bytes_get_size (text),
                          (const char *) g_bytes_get_data (text, NULL));
}

static GBytes *
print (const WfVenue *venue, WfPicture *picture)
{
  const WfId floor = wf_venue_get_first_floor (venue)->id;
  g_autoptr (GHashTable) pictures = g_hash_table_new (NULL, NULL);
  GByteArray *out = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = wf_render_create_surface (WF_RENDER_PDF, (WfPoint){ 520, 770 }, out);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  g_hash_table_insert (pictures, GINT_TO_POINTER (floor), picture);

  g_autoptr (WfHandout) handout =
      wf_handout_new (&(WfHandoutOptions){ venue, &request, NULL, floor, pictures }, 520, 770);

  wf_handout_paint (handout, cr, 0);
  cairo_surface_finish (surface);
  return g_byte_array_free_to_bytes (out);
}

static void
test_documents (void)
{
  g_autoptr (WfPicture) picture = load_lettered_plan ();
  g_autofree char *pdftotext = g_find_program_in_path ("pdftotext");

  if (picture == NULL || pdftotext == NULL) {
    g_test_skip ("Needs poppler and poppler-utils");
    return;
  }

  g_autoptr (WfVenue) venue = read_venue ("", VAULT_ROOM "," SHOP "}", "");
  const WfRenderOptions options = { venue, wf_venue_get_first_floor (venue)->id, picture, &request };
  g_autoptr (GBytes) png = wf_render_floor (&options, WF_RENDER_PNG, NULL);
  g_autoptr (cairo_surface_t) image = pixels_read_png (png);
  GBytes *const pdfs[] = { wf_render_floor (&options, WF_RENDER_PDF, NULL), print (venue, picture) };

  g_assert_cmpuint (pixels_count (image, WF_BOX_ALL, SECRET), ==, 0);
  g_assert_cmpuint (pixels_count (image, WF_BOX_ALL, OPEN), >, 50);
  for (gsize i = 0; i < G_N_ELEMENTS (pdfs); i++) {
    g_autofree char *text = read_pdf_text (pdfs[i]);

    g_assert_nonnull (strstr (text, "Gate"));
    g_assert_null (strstr (text, "Vault"));

    /* It is among the picture's pixels, and so gets no label. */
    g_assert_null (strstr (text, "Shop"));
    g_bytes_unref (pdfs[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/private-rooms/room", test_room);
  g_test_add_func ("/private-rooms/placed-picture", test_placed_picture);
  g_test_add_func ("/private-rooms/area-spares-what-is-public", test_area_spares_what_is_public);
  g_test_add_func ("/private-rooms/unread-label", test_unread_label);
  g_test_add_func ("/private-rooms/unread-label-in-drawn-room", test_unread_label_in_drawn_room);
  g_test_add_func ("/private-rooms/printed-label", test_printed_label);
  g_test_add_func ("/private-rooms/documents", test_documents);
  return g_test_run ();
}
