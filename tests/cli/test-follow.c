#include <cairo.h>
#include <json.h>

#include "base/wf-geometry.h"
#include "runner.h"

#define FOLLOW "follow plan.png --sample 30,50 --from 30,50 "

/* A bend, with a tree on its first arm. */
static void
put_plan (const Cli *cli)
{
  g_autofree char *path = g_build_filename (cli->folder, "plan.png", NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 300, 220);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 0.9, 0.8);
  cairo_rectangle (cr, 20, 44, 80, 12);
  cairo_rectangle (cr, 120, 44, 136, 12);
  cairo_rectangle (cr, 244, 44, 12, 156);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 0.1, 0.4, 0.1);
  cairo_rectangle (cr, 100, 35, 20, 30);
  cairo_fill (cr);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_found (Cli *cli, gconstpointer unused)
{
  put_plan (cli);
  cli_run (cli, 0, FOLLOW "--to 200.5,50 --json");
  g_assert_cmpstr (cli->out, ==, "{\"found\": true, \"length\": 170.5, \"points\": [[30,50], [200.5,50]]}\n");
  cli_run (cli, 0, FOLLOW "--to 250,180");
  assert_matches (cli->out, "34?.? px through 3 points\n30,50\n2*,5*\n250,180\n");
}

static void
test_points_in_messages_ignore_the_locale (Cli *cli, gconstpointer unused)
{
  put_plan (cli);
  if (!cli_use_german (cli)) {
    g_test_skip ("There is no German locale to build");
    return;
  }
  cli_run (cli, 1, FOLLOW "--to 100.5,180 --gap 0");
  assert_matches (cli->err, "*--to 100.5,180 is not on or near a path*");
}

static void
test_no_path (Cli *cli, gconstpointer unused)
{
  put_plan (cli);
  cli_run (cli, 1, FOLLOW "--to 250,180 --gap 0 --json");
  assert_matches (cli->out,
                  "{\"found\": false, \"message\": \"No path *\", \"length\": null, \"points\": []}\n");
  assert_matches (cli->err, "*No path joins*");
  cli_run (cli, 1, FOLLOW "--to 100,180 --gap 0");
  assert_matches (cli->err, "*--to 100,180 is not on or near a path*");
}

static void
test_refusals (Cli *cli, gconstpointer unused)
{
  put_plan (cli);
  cli_refuse (cli, FOLLOW, "*--to X,Y*");
  cli_refuse (cli, FOLLOW "--to 5", "*--to takes a point*");
  cli_refuse (cli, FOLLOW "--to 5,5 --clearance -1", "*--clearance takes a length*");
  cli_refuse (cli, FOLLOW "--to 5,1001", "*--to 5,1001 is off the picture*");
}

static WfPoint
read_point (json_object *points, gsize i)
{
  json_object *pair = json_object_array_get_idx (points, i);

  return (WfPoint){ json_object_get_double (json_object_array_get_idx (pair, 0)),
                    json_object_get_double (json_object_array_get_idx (pair, 1)) };
}

static void
assert_on_white (cairo_surface_t *picture, WfPoint a, WfPoint b)
{
  const int n_steps = (int) (10 * wf_point_distance (a, b)) + 1;

  for (int i = 0; i <= n_steps; i++) {
    const WfPoint at = wf_point_lerp (a, b, (double) i / n_steps);
    const gsize offset = (gsize) at.y * cairo_image_surface_get_stride (picture) + (gsize) at.x * 4;

    g_assert_cmpint (cairo_image_surface_get_data (picture)[offset + 1], >, 127);
  }
}

/* @cells are from_x, from_y, to_x, to_y and the length of the shortest path on a grid. */
static void
check_trip (Cli *cli, const char *path, cairo_surface_t *picture, GStrv cells)
{
  g_autofree char *arguments =
      g_strdup_printf ("follow '%s' --sample %s,%s --from %s,%s --to %s,%s --clearance 3 --gap 0 --json",
                       path, cells[0], cells[1], cells[0], cells[1], cells[2], cells[3]);
  double length = 0;

  cli_run (cli, 0, arguments);

  json_object *answer = json_tokener_parse (cli->out);
  json_object *points = json_object_object_get (answer, "points");
  const gsize n = json_object_array_length (points);

  g_assert_cmpfloat (read_point (points, n - 1).x, ==, g_ascii_strtod (cells[2], NULL));
  g_assert_cmpfloat (read_point (points, n - 1).y, ==, g_ascii_strtod (cells[3], NULL));
  for (gsize i = 1; i < n; i++) {
    assert_on_white (picture, read_point (points, i - 1), read_point (points, i));
    length += wf_point_distance (read_point (points, i - 1), read_point (points, i));
  }
  g_assert_cmpfloat (length, <=, g_ascii_strtod (cells[4], NULL));
  json_object_put (answer);
}

static void
test_known_trips (Cli *cli, gconstpointer unused)
{
  const char *cases = g_getenv ("WF_CASES");
  g_autofree char *base = g_canonicalize_filename (cases != NULL ? cases : ".", NULL);
  g_autofree char *path = g_build_filename (base, "trace", "rooms.png", NULL);
  g_autofree char *trips = g_build_filename (base, "trace", "rooms.csv", NULL);
  g_autofree char *csv = NULL;

  if (cases == NULL || !g_file_get_contents (trips, &csv, NULL, NULL)) {
    g_test_skip ("WF_CASES names no folder of cases");
    return;
  }

  g_auto (GStrv) lines = g_strsplit (g_strchomp (csv), "\n", -1);
  cairo_surface_t *picture = cairo_image_surface_create_from_png (path);

  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (char **line = lines + 1; *line != NULL; line++) {
    g_auto (GStrv) cells = g_strsplit (*line, ",", -1);

    check_trip (cli, path, picture, cells);
  }
  cairo_surface_destroy (picture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/follow/found", test_found);
  cli_add_test ("/follow/no-path", test_no_path);
  cli_add_test ("/follow/refusals", test_refusals);
  cli_add_test ("/follow/known-trips", test_known_trips);
  cli_add_test ("/follow/points-in-messages-ignore-the-locale", test_points_in_messages_ignore_the_locale);
  return g_test_run ();
}
