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
  assert_matches (self->err, "wayfinder-cli: Nodes: 4. Links: 3. Guessed links: 1. Areas: 0. Path width: *");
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
  cli_refuse (self, "trace plan.png --stroke 50,50 -o out.venue.json", "*--stroke takes two or more points*");
  cli_refuse (self, "trace plan.png --stroke 50,50,900,50 -o out.venue.json", "*off the picture*");
  cli_refuse (self, "trace plan.png --sample 50,50 --not 5 -o out.venue.json", "*--not takes a point*");
  cli_refuse (self, "trace plan.png --sample 50,50 --region 1,2,3 -o out.venue.json", "*--region takes*");
  cli_refuse (self, "trace plan.png --sample 250,130 -o out.venue.json", "*probably not the paths*--stroke*");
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

/* Four rooms above a corridor, each with a door at its left. */
static void
put_floor_plan (const Cli *self)
{
  g_autofree char *path = g_build_filename (self->folder, "rooms.png", NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 480, 240);
  cairo_t *cr = cairo_create (surface);

  cairo_set_line_width (cr, 4);
  cairo_rectangle (cr, 40, 40, 400, 150);
  for (int x = 40; x < 440; x += 100) {
    cairo_move_to (cr, x, 40);
    cairo_line_to (cr, x, 140);
    cairo_line_to (cr, x + 10, 140);
    cairo_move_to (cr, x + 30, 140);
    cairo_line_to (cr, x + 100, 140);
  }
  cairo_stroke (cr);
  cairo_destroy (cr);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}

static void
test_floor_plan (Cli *self, gconstpointer unused)
{
  put_floor_plan (self);
  cli_run (self, 0, "trace rooms.png -o out.venue.json");
  assert_matches (self->err, "*Read as a floor plan. Rooms: 4.*Guessed links: 0.*");
  cli_run (self, 0, "trace rooms.png --sample 200,165 -o out.venue.json --force");
  assert_matches (self->err, "*Read as a floor plan. Rooms: 4.*");
  cli_run (self, 0, "trace rooms.png --sample 200,165 --method colour -o out.venue.json --force");
  assert_matches (self->err, "*Tolerance*");
  cli_refuse (self, "trace rooms.png --method ink -o new.venue.json", "*walls or colour*");
  cli_refuse (self, "trace rooms.png --method walls --gap 3 -o new.venue.json", "*by colour*");
  cli_refuse (self, "names rooms.png --lang klingon", "*“klingon”*");
}

static void
test_walls_of_the_picture (Cli *self, gconstpointer unused)
{
  put_floor_plan (self);

  /* The nearest path to the new place is in the next room, and the old place is tied there. */
  cli_put_venue (self, "rooms.venue.json",
                 "'floors':[{'id':'0','picture':{'path':'rooms.png'}}],"
                 "'nodes':[{'id':1,'x':50,'y':165},{'id':2,'x':260,'y':165},{'id':3,'x':250,'y':60}],"
                 "'links':[{'id':1,'from':1,'to':2},{'id':2,'from':2,'to':3}],"
                 "'places':[{'id':'old','name':'Old','x':370,'y':60,'access':[3]}]");
  cli_put_file (self, "new.csv", "id,name,x,y\nnew,New,230,60\n");
  cli_run (self, 0, "import new.csv --into rooms.venue.json -o out.venue.json");

  g_autofree char *path = g_build_filename (self->folder, "out.venue.json", NULL);
  g_autoptr (WfVenue) venue = wf_venue_load (path, NULL, NULL, NULL);
  const WfPlace *place = wf_venue_find (venue, WF_ITEM_PLACE, "new");

  g_assert_cmpfloat (
      wf_point_distance (wf_venue_get_node (venue, place->access.ids[0])->at, (WfPoint){ 160, 140 }), <, 4);
  cli_run (self, 0, "check out.venue.json");
  assert_matches (self->out, "*“Old” is tied through a wall of the plan*");
  g_assert_false (g_pattern_match_simple ("*“New” is tied*", self->out));
  cli_run (self, 0, "check out.venue.json --no-pictures");
  g_assert_false (g_pattern_match_simple ("*wall*", self->out));
}

static void
test_marks (Cli *self, gconstpointer unused)
{
  put_png (self);
  cli_run (self, 0, "trace plan.png --stroke 30,52,170,48 --gap 25 -o out.venue.json");
  assert_traced (self, "/plan.png", 1, 1);
  cli_run (self, 0, "trace plan.png --sample 50,50 --region 0,0,190,80 -o out.venue.json --force");
  assert_matches (self->err, "*Guessed links: 0.*");
  cli_run (self, 0, "trace plan.png -o out.venue.json --force");
  assert_matches (self->err, "*Path width: 9.*");
}

static void
test_straighten (Cli *self, gconstpointer unused)
{
  put_png (self);
  cli_refuse (self, "straighten plan.png", "*not found*--corners*");
  cli_refuse (self, "straighten plan.png --corners 1,2,3,4", "*four points*");
  cli_run (self, 0, "straighten plan.png --corners 390,190,10,10,380,20,10,180");
  g_assert_cmpstr (self->out, ==, "plan-straight.jpg\n");
  assert_matches (self->err, "*10,10,380,20,390,190,10,180*");
  cli_run (self, 0, "straighten plan.png --corners 390,190,10,10,380,20,10,180");
  g_assert_cmpstr (self->out, ==, "plan-straight-2.jpg\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/cli/trace/png", test_png);
  cli_add_test ("/cli/trace/pdf", test_pdf);
  cli_add_test ("/cli/trace/refusals", test_refusals);
  cli_add_test ("/cli/trace/floor-plan", test_floor_plan);
  cli_add_test ("/cli/trace/walls-of-the-picture", test_walls_of_the_picture);
  cli_add_test ("/cli/trace/marks", test_marks);
  cli_add_test ("/cli/trace/straighten", test_straighten);
  return g_test_run ();
}
