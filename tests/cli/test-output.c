#include <cairo.h>
#include <unistd.h>

#include "runner.h"
#include "support/wf-test-files.h"

#define WITH_PICTURE                                                                     \
  "'floors': [{'id': 'G', 'picture': {'path': 'plan.svg', 'width': 40, 'height': 20}}]," \
  "'nodes': [{'id': 1, 'x': 5, 'y': 5}]"
#define RED_PLAN \
  "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><path d='M0 0H40V20H0' fill='red'/></svg>"

static void
assert_file_matches (const Cli *cli, const char *name, const char *pattern)
{
  g_autofree char *content = cli_read_file (cli, name);

  assert_matches (content, pattern);
}

typedef struct {
  int width;
  guint32 centre;
  guint hash;
} Png;

static Png
render_png (Cli *cli, const char *arguments)
{
  g_autofree char *line = g_strconcat ("render -o out.png ", arguments, NULL);
  g_autofree char *path = g_build_filename (cli->folder, "out.png", NULL);

  cli_run (cli, 0, line);

  cairo_surface_t *image = cairo_image_surface_create_from_png (path);

  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);

  const guint32 *pixels = (const guint32 *) (void *) cairo_image_surface_get_data (image);
  const int height = cairo_image_surface_get_height (image);
  Png png = { cairo_image_surface_get_width (image) };

  png.centre = pixels[height / 2 * png.width + png.width / 2] & 0xffffff;
  for (int i = 0; i < png.width * height; i++)
    png.hash = 33 * png.hash + pixels[i];
  cairo_surface_destroy (image);
  return png;
}

static void
test_export (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "export m.venue.json -o é.json --by distance --allow staff");
  assert_file_matches (cli, "é.json", "*\"source\": 1, \"target\": 4, \"key\": 4, \"weight\": 5.5,*");
  g_assert_cmpstr (cli->out, ==, "");
  g_assert_cmpstr (cli->err, ==, "");
  cli_run (cli, 0, "export m.venue.json -o graph.xml --format graphml --collapsed");
  assert_file_matches (cli, "graph.xml", "<?xml*g_collapsed\">true<*");
  cli_run (cli, 0, "export m.venue.json -o g.csv");
  assert_matches (cli->err, "*Wrote g.csv, g-nodes.csv and g-places.csv*");
}

static void
test_export_refusals (Cli *cli, gconstpointer unused)
{
  cli_refuse (cli, "export m.venue.json -o g.xyz", "*g.xyz*--format*graphml*");
  cli_refuse (cli, "export m.venue.json -o g.json --format xyz", "*no format “xyz”*");
  cli_refuse (cli, "export m.venue.json -o none/g.json", "*none/g.json: cannot be written*");
  cli_refuse (cli, "export m.venue.json -o . --format csv", "*an ordinary file*");
  wf_test_assert_folder_holds (cli->folder, "m.venue.json");
}

static void
test_inputs_are_spared (Cli *cli, gconstpointer unused)
{
  g_autofree char *link = g_build_filename (cli->folder, "g-nodes.csv", NULL);

  cli_put_venue (cli, "v.json", WITH_PICTURE);
  cli_put_file (cli, "plan.svg", RED_PLAN);
  g_assert_cmpint (symlink ("v.json", link), ==, 0);
  cli_refuse (cli, "export v.json -o ./v.json", "*the venue itself*");
  cli_refuse (cli, "export v.json -o g.csv", "*g-nodes.csv: this is the venue itself*");
  cli_refuse (cli, "render v.json -o plan.svg", "*plan.svg: *the picture of a floor*");
  assert_file_matches (cli, "v.json", "*wayfinder-venue*");
  assert_file_matches (cli, "plan.svg", RED_PLAN);
}

static void
test_render_formats (Cli *cli, gconstpointer unused)
{
  g_assert_cmpint (render_png (cli, "m.venue.json --width 321").width, ==, 321);
  cli_run (cli, 0, "render m.venue.json -o out.SVG");
  assert_file_matches (cli, "out.SVG", "*<svg*");
  cli_run (cli, 0, "render m.venue.json -o out.pdf");
  assert_file_matches (cli, "out.pdf", "%PDF-*");
}

static void
test_render_picture (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "v.json", WITH_PICTURE);
  g_assert_cmphex (render_png (cli, "v.json --width 200").centre, ==, 0xffffff);
  assert_matches (cli->err, "*warning*without its picture*plan.svg*");
  cli_put_file (cli, "plan.svg", RED_PLAN);
  g_assert_cmphex (render_png (cli, "v.json --width 200").centre, !=, 0xffffff);
  g_assert_cmpstr (cli->err, ==, "");
}

static void
test_render_route (Cli *cli, gconstpointer unused)
{
  const guint start = render_png (cli, "m.venue.json --width 300 --from 'Café 東京' --to door").hash;

  g_assert_cmpuint (render_png (cli, "m.venue.json --width 300 --from cafe --to door --floor 1").hash, ==,
                    start);
  g_assert_cmpuint (render_png (cli, "m.venue.json --width 300 --from cafe --to door --floor G").hash, !=,
                    start);
  g_assert_cmpuint (render_png (cli, "m.venue.json --width 300 --floor 1").hash, !=, start);
  render_png (cli, "m.venue.json --width 300 --from door --to node:2 --floor 1");
  assert_matches (cli->err, "*does not cross floor “1”*");
}

static void
test_render_refusals (Cli *cli, gconstpointer unused)
{
  cli_put_file (cli, "old.png", "old");
  cli_refuse (cli, "render m.venue.json -o old.jpg", "*.png, .svg or .pdf*");
  cli_refuse (cli, "render m.venue.json -o old.png --floor 9", "*no floor “9”*");
  cli_refuse (cli, "render m.venue.json -o old.png --from door", "*both --from and --to*");
  cli_refuse (cli, "render m.venue.json -o old.png --width 0", "*--width*");
  cli_run (cli, 1, "render m.venue.json -o old.png --from door --to shop");
  assert_file_matches (cli, "old.png", "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/output/export", test_export);
  cli_add_test ("/output/export-refusals", test_export_refusals);
  cli_add_test ("/output/inputs-are-spared", test_inputs_are_spared);
  cli_add_test ("/output/render-formats", test_render_formats);
  cli_add_test ("/output/render-picture", test_render_picture);
  cli_add_test ("/output/render-route", test_render_route);
  cli_add_test ("/output/render-refusals", test_render_refusals);
  return g_test_run ();
}
