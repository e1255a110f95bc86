#include <cairo-pdf.h>
#include <unistd.h>

#include "runner.h"
#include "venue/file/wf-venue-file.h"

/* A grey T with a gap of 20 pixels in its bar, on a transparent background. */
static void
draw_plan (cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_rectangle (cr, 20, 45, 180, 10);
  cairo_rectangle (cr, 220, 45, 160, 10);
  cairo_rectangle (cr, 97, 50, 6, 130);
  cairo_rectangle (cr, 300, 150, 20, 20);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
put_png (const Cli *self)
{
  g_autofree char *path = g_build_filename (self->folder, "plan.png", NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 200);

  draw_plan (surface);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}

static void
assert_traced (const Cli *self, const char *picture, int page, guint n_pieces)
{
  g_autofree char *path = g_build_filename (self->folder, "out.venue.json", NULL);
  g_autoptr (WfVenue) venue = wf_venue_load (path, NULL, NULL, NULL);

  g_assert_nonnull (venue);

  const WfFloor *floor = wf_venue_find (venue, WF_ITEM_FLOOR, "0");

  g_assert_true (g_str_has_suffix (floor->picture.path, picture));
  g_assert_cmpint (floor->picture.page, ==, page);
  g_assert_cmpfloat (floor->picture.width, ==, 400);
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_NODE), <=, 6);
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_LINK), ==,
                    wf_venue_count (venue, WF_ITEM_NODE) - n_pieces);
}

static void
test_png (Cli *self, gconstpointer unused)
{
  put_png (self);
  cli_run (self, 0, "trace plan.png --sample 50,50 --gap 25 -o out.venue.json");
  assert_traced (self, "/plan.png", 1, 1);
  assert_matches (self->err, "wayfinder-cli: Nodes: 4. Links: 3. Path width: *");
  cli_refuse (self, "trace plan.png --sample 50,50 -o out.venue.json", "*this is a venue*--force*");
  cli_run (
      self, 0,
      "trace plan.png --sample 50,50 --sample 100.5,150 --gap 0 --tolerance 5 -o out.venue.json --force");
  assert_traced (self, "/plan.png", 1, 2);
}

static void
test_pdf (Cli *self, gconstpointer unused)
{
  g_autofree char *path = g_build_filename (self->folder, "plan.pdf", NULL);
  cairo_surface_t *surface = cairo_pdf_surface_create (path, 400, 200);

  cairo_surface_show_page (surface);
  draw_plan (surface);
  cairo_surface_destroy (surface);
  if (!WF_HAVE_PDF) {
    g_test_skip ("This build reads no PDF");
    return;
  }
  cli_run (self, 0, "trace plan.pdf --page 2 --sample 50,50 -o out.venue.json");
  assert_traced (self, "/plan.pdf", 2, 1);
}

static void
test_refusals (Cli *self, gconstpointer unused)
{
  g_autofree char *alias = g_build_filename (self->folder, "alias", NULL);

  put_png (self);
  g_assert_no_errno (symlink ("plan.png", alias));
  cli_refuse (self, "trace plan.png -o out.venue.json", "*--sample X,Y*");
  cli_refuse (self, "trace plan.png --sample 5 -o out.venue.json", "*--sample takes a point*“5”*");
  cli_refuse (self, "trace plan.png --sample 5,nan -o out.venue.json", "*--sample takes a point*");
  cli_refuse (self, "trace plan.png --sample 50,201 -o out.venue.json", "*off the picture*400 × 200*");
  cli_refuse (self, "trace plan.png --sample 50,50 --gap -1 -o out.venue.json", "*--gap takes*");
  cli_refuse (self, "trace plan.png --sample 50,50 --tolerance 101 -o out.venue.json", "*--tolerance takes*");
  cli_refuse (self, "trace plan.png --sample 50,50 --page 0 -o out.venue.json", "*--page takes*");
  cli_refuse (self, "trace plan.png --sample 50,50 --tolerance 100 -o out.venue.json", "*No path has*");
  cli_refuse (self, "trace plan.png --sample 50,50 -o out.PNG", "*out.PNG: *not a picture*render*");
  cli_refuse (self, "trace plan.png --sample 50,50 -o alias", "*this is the file being read*");
  cli_refuse (self, "trace none.png --sample 50,50 -o out.venue.json", "*none.png*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/cli/trace/png", test_png);
  cli_add_test ("/cli/trace/pdf", test_pdf);
  cli_add_test ("/cli/trace/refusals", test_refusals);
  return g_test_run ();
}
