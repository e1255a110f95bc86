/* Signs are judged as a visitor meets them: rendered by poppler, and scanned by zbar. */

#include "base/wf-file.h"
#include "render/pixels.h"
#include "runner.h"

#define URL "https://example.org/map/?lang=fr"
#define SIGNS "signs v.venue.json -o s.pdf --url " URL
#define ODD_ID "café du lac + 50% & #1 東京=?"

/* The lift takes 34 s and the stairs 16 s. The nearest toilet is closed, and visitors cannot reach the first
 * aid. */
#define HALL(scale)                                                                                               \
  "'name': 'Town Hall', 'attribution': 'Surveyed by <us>', 'avoid': ['staff'], 'speeds': {'walk': 1},"            \
  "'floors': [{'id': 'G', 'name': 'Ground'" scale "}, {'id': '1', 'name': 'Attic', 'level': 1" scale "}],"        \
  "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 20, 'y': 0}, {'id': 3, 'x': 0, 'y': 9},"                   \
  "          {'id': 4, 'floor': '1', 'x': 20, 'y': 0}, {'id': 5, 'x': 20, 'y': 160}],"                            \
  "'links': [{'from': 1, 'to': 2}, {'from': 1, 'to': 3, 'tags': ['staff']}, {'from': 2, 'to': 5},"                \
  "          {'from': 2, 'to': 4, 'kind': 'stairs'}, {'from': 2, 'to': 4, 'kind': 'lift'}],"                      \
  "'places': ["                                                                                                   \
  "  {'id': 'door', 'name': 'Door <b>&amp;', 'category': 'entrance', 'x': 0, 'y': 0, 'access': [1]},"             \
  "  {'id': '" ODD_ID "', 'name': 'Café', 'category': 'food', 'x': 20, 'y': 160, 'access': [5]},"                \
  "  {'id': 'wc', 'name': 'Restroom', 'category': 'toilet', 'floor': '1', 'x': 20, 'y': 0, 'access': [4]},"       \
  "  {'id': 'a', 'name': 'Secret Loo', 'category': 'toilet', 'x': 20, 'y': 9, 'access': [2], 'tags': ['staff']}," \
  "  {'id': 'b', 'name': 'Secret Nurse', 'category': 'first-aid', 'x': 0, 'y': 9, 'access': [3]}]"
#define CALIBRATED_HALL HALL (", 'scale': 1")

static gboolean
skip_without_tools (void)
{
  g_autofree char *poppler = g_find_program_in_path ("pdftoppm");
  g_autofree char *zbar = g_find_program_in_path ("zbarimg");

  if (poppler == NULL || zbar == NULL)
    g_test_skip ("Needs poppler-utils and zbar-tools");
  return poppler == NULL || zbar == NULL;
}

/* What a line of the shell prints, in the test's folder. */
static char *
ask (Cli *cli, const char *line)
{
  g_autoptr (GSubprocess) shell = g_subprocess_launcher_spawn (cli->launcher, NULL, "sh", "-ec", line, NULL);
  g_autofree char *complaint = NULL;
  char *out = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (shell, NULL, NULL, &out, &complaint, NULL));
  if (!g_subprocess_get_successful (shell))
    g_error ("“%s” failed: %s", line, complaint);
  return out;
}

/* A line for each page. */
static char *
scan (Cli *cli)
{
  return ask (
      cli,
      "pdftoppm -r 150 -gray s.pdf page; zbarimg -q --raw --nodbus -Sdisable -Sqr.enable page-*; rm page-*");
}

static void
assert_scans_as (Cli *cli, const char *expected)
{
  g_autofree char *addresses = scan (cli);

  g_assert_cmpstr (addresses, ==, expected);
}

static void
assert_prints (Cli *cli, const char *line, const char *pattern)
{
  g_autofree char *text = ask (cli, line);

  assert_matches (text, pattern);
}

static cairo_surface_t *
render_page (Cli *cli, int page)
{
  g_autofree char *line = g_strdup_printf ("pdftoppm -r 50 -f %d -png -singlefile s.pdf page", page);
  g_autofree char *path = g_build_filename (cli->folder, "page.png", NULL);

  g_free (ask (cli, line));

  g_autoptr (GBytes) png = wf_file_read (path, G_MAXINT, NULL);

  return pixels_read_png (png);
}

static void
test_scan (Cli *cli, gconstpointer unused)
{
  if (skip_without_tools ())
    return;
  cli_put_venue (cli, "v.venue.json", CALIBRATED_HALL);
  cli_run (cli, 0, SIGNS);

  g_autofree char *addresses = scan (cli);
  g_auto (GStrv) lines = g_strsplit (addresses, "\n", -1);

  assert_matches (addresses, URL "#from=door\n" URL "#from=caf%C3%A9%20du*\n" URL "#from=wc\n");
  g_assert_cmpuint (g_strv_length (lines), ==, 4);

  g_autoptr (GHashTable) state =
      g_uri_parse_params (strchr (lines[1], '#') + 1, -1, "&", G_URI_PARAMS_WWW_FORM, NULL);

  g_assert_cmpstr (g_hash_table_lookup (state, "from"), ==, ODD_ID);
  cli_run (cli, 0,
           "signs v.venue.json -o s.pdf --url ' https://bücher.example/le plan/été' --step-free --place wc");
  assert_scans_as (cli, "https://xn--bcher-kva.example/le%20plan/%C3%A9t%C3%A9#from=wc&step-free=1\n");
}

static void
test_longest_address (Cli *cli, gconstpointer unused)
{
  g_autofree char *padding = g_strnfill (600 - strlen (URL "#from=wc"), 'x');
  g_autofree char *command = g_strconcat (SIGNS, padding, " --place wc", NULL);
  g_autofree char *too_long = g_strconcat (SIGNS, padding, "x --place wc", NULL);
  g_autofree char *address = g_strconcat (URL, padding, "#from=wc\n", NULL);

  if (skip_without_tools ())
    return;
  cli_put_venue (cli, "v.venue.json", CALIBRATED_HALL);
  cli_run (cli, 0, command);
  cli_refuse (cli, too_long, "*too long for a QR code*“Restroom”*601*600*");
  assert_scans_as (cli, address);
}

static void
test_choosing (Cli *cli, gconstpointer unused)
{
  static const char *const commands[] = {
    SIGNS " --place restroom --place door",
    SIGNS " --place wc door wc --paper letter",
    SIGNS " --place category:toilet category:entrance",
  };

  if (skip_without_tools ())
    return;
  cli_put_venue (cli, "v.venue.json", CALIBRATED_HALL);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    cli_run (cli, 0, commands[i]);
    assert_scans_as (cli, URL "#from=wc\n" URL "#from=door\n");
    assert_prints (cli, "pdfinfo s.pdf", i == 1 ? "*(letter)*" : "*(A4)*");
  }
}

static void
test_wording (Cli *cli, gconstpointer unused)
{
  if (skip_without_tools ())
    return;
  cli_put_venue (cli, "v.venue.json", CALIBRATED_HALL);
  cli_run (cli, 0, SIGNS " --place door");
  g_assert_cmpstr (cli->err, ==, "");
  assert_prints (
      cli, "pdftotext -raw s.pdf -",
      "You are here\nDoor <b>&amp;\nGround · Town Hall\n*Nearby*Restroom*Attic*40 s*Café*3 min*180 m*"
      "Surveyed by <us>*");
  cli_run (cli, 0, SIGNS " --place door --step-free --units imperial");
  assert_prints (cli, "pdftotext -raw s.pdf -", "*without steps*Restroom*55 s*Café*600 ft*");

  cli_put_venue (cli, "v.venue.json", HALL (""));
  cli_run (cli, 0, SIGNS " --place door");
  assert_matches (cli->err, "*“Ground” is not calibrated*");
  assert_prints (cli, "pdftotext -raw s.pdf - | sed -n '/Nearby/,/Scan/p' | tr -d '\\n'",
                 "Nearby, on footRestroomToilet · AtticCaféFoodScan for directions");
}

/* The exit is 30 m from the stall. One entrance is 10 m from it, and one that only lets people in 5 m. */
static void
test_nearest_exit (Cli *cli, gconstpointer unused)
{
  if (skip_without_tools ())
    return;
  cli_put_venue (
      cli, "v.venue.json",
      "'floors': [{'id': 'G', 'scale': 1}],"
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 30, 'y': 0}, {'id': 3, 'x': 0, 'y': 10},"
      "          {'id': 4, 'x': -5, 'y': 0}],"
      "'links': [{'from': 1, 'to': 2}, {'from': 1, 'to': 3}, {'from': 4, 'to': 1, 'oneway': true}],"
      "'places': [{'id': 'stall', 'name': 'Stall', 'x': 0, 'y': 0, 'access': [1]},"
      "  {'id': 'a', 'name': 'Far', 'category': 'exit', 'x': 30, 'y': 0, 'access': [2]},"
      "  {'id': 'b', 'name': 'Near', 'category': 'entrance', 'x': 0, 'y': 10, 'access': [3]},"
      "  {'id': 'c', 'name': 'Stile', 'category': 'entrance', 'x': -5, 'y': 0, 'access': [4]}]");
  cli_run (cli, 0, SIGNS " --place stall");
  assert_prints (cli, "pdftotext -raw s.pdf -", "*Nearby, on foot\nNear\nExit\n*");
}

/* All four places are in a corner of the map, so there are not enough sides for their names. */
static void
test_labels_keep_apart (Cli *cli, gconstpointer unused)
{
  if (skip_without_tools ())
    return;
  cli_put_venue (
      cli, "v.venue.json",
      "'floors': [{'id': 'G', 'scale': 1}], 'links': [{'from': 1, 'to': 2}],"
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 80, 'y': 60}],"
      "'places': [{'id': 'stall', 'name': 'Stall', 'x': 0, 'y': 0, 'access': [1]},"
      "  {'id': 'a', 'name': 'WayToTheGarden', 'category': 'exit', 'x': 4, 'y': 0, 'access': [1]},"
      "  {'id': 'b', 'name': 'LadiesAndGents', 'category': 'toilet', 'x': 0, 'y': 4, 'access': [1]},"
      "  {'id': 'c', 'name': 'SoupAndSandwiches', 'category': 'food', 'x': 4, 'y': 4, 'access': [1]}]");
  cli_run (cli, 0, SIGNS " --place stall");
  assert_prints (cli,
                 "pdftotext -bbox s.pdf - | awk -F '\"' '/>(You|are|here|WayTo.*|Ladies.*|Soup.*)</ {"
                 "  for (i = 0; i < n; i++) overlaps += $2 < x1[i] && $6 > x0[i] && $4 < y1[i] && $8 > y0[i];"
                 "  i = n++; x0[i] = $2; y0[i] = $4; x1[i] = $6; y1[i] = $8"
                 "} END { print n, overlaps }'",
                 "12 0\n");
}

static void
test_hides_what_is_closed (Cli *cli, gconstpointer unused)
{
  if (skip_without_tools ())
    return;
  cli_put_venue (cli, "v.venue.json", CALIBRATED_HALL);
  cli_refuse (cli, SIGNS " --place 'Secret Loo'", "*“Secret Loo”*closed to visitors by its tag “staff”*");
  cli_refuse (cli, SIGNS " --place b", "*“Secret Nurse”*every way to it is closed*");
  cli_run (cli, 0, SIGNS " --allow staff --place door b");
  assert_prints (cli, "pdftotext s.pdf -", "*Secret Loo*");
  cli_run (cli, 0, SIGNS);

  g_autoptr (cairo_surface_t) with_secrets = render_page (cli, 1);

  g_free (ask (cli, "sed -i 's/Secret/Hidden/g; s/\"y\": 9/\"y\": 70/g' v.venue.json"));
  cli_run (cli, 0, SIGNS);

  g_autoptr (cairo_surface_t) with_others = render_page (cli, 1);

  g_assert_cmpint (pixels_compare (with_secrets, with_others), ==, 0);
}

static void
test_refusals (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "v.venue.json", CALIBRATED_HALL);
  cli_put_file (cli, "s.pdf", "old");
  cli_refuse (cli, "signs v.venue.json -o s.pdf", "*--url*");
  cli_refuse (cli, "signs v.venue.json -o s.png --url " URL, "*must end in .pdf*");
  cli_refuse (cli, "signs v.venue.json -o s.pdf --url example.org/map", "*not a web address*");
  cli_refuse (cli, "signs v.venue.json -o s.pdf --url https://", "*not a web address*");
  cli_refuse (cli, "signs v.venue.json -o s.pdf --url mailto:a@example.org", "*not a web address*");
  cli_refuse (cli, "signs v.venue.json -o s.pdf --url '" URL "#to=wc'", "*Remove “#”*");
  cli_refuse (cli, SIGNS " --paper a3", "*a4 or letter*");
  cli_refuse (cli, SIGNS " door", "*Unexpected argument “door”*");
  cli_refuse (cli, SIGNS " --place restrom", "*Restroom*");
  cli_refuse (cli, SIGNS " --place node:1", "*“node:1” names no place*");
  cli_refuse (cli, SIGNS " --place category:first-aid", "*names no place that is open*");
  cli_put_venue (cli, "v.venue.json", "'name': 'Empty'");
  cli_refuse (cli, SIGNS, "*has no places*");

  g_autofree char *kept = cli_read_file (cli, "s.pdf");

  g_assert_cmpstr (kept, ==, "old");
}

/* Two signs 5 km apart, of which only the second shows the orange square. */
static void
test_shared_picture (Cli *cli, gconstpointer unused)
{
  if (skip_without_tools ())
    return;
  cli_put_venue (cli, "v.venue.json",
                 "'floors': [{'id': 'G', 'scale': 1, 'picture': {'path': 'plan.svg'}}],"
                 "'places': [{'id': 'west', 'name': 'West', 'x': 500, 'y': 500},"
                 "           {'id': 'east', 'name': 'East', 'x': 5500, 'y': 500}]");
  cli_run (cli, 0, SIGNS);
  assert_matches (cli->err, "*in place of its picture*plan.svg*No route leads from “West”*");
  cli_put_file (cli, "plan.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='6000' height='1000'>"
                "<rect x='5470' y='470' width='20' height='20' fill='#ff8000'/></svg>");
  cli_run (cli, 0, SIGNS);

  g_autoptr (cairo_surface_t) west = render_page (cli, 1);
  g_autoptr (cairo_surface_t) east = render_page (cli, 2);

  g_assert_true (wf_box_is_empty (pixels_find (west, 0xff8000)));
  g_assert_false (wf_box_is_empty (pixels_find (east, 0xff8000)));

  /* With the page as the picture, both signs must show one and the same image object. */
  g_free (ask (cli, "sed -i 's/\"plan.svg\"/\"page.png\", \"width\": 6000/' v.venue.json"));
  cli_run (cli, 0, SIGNS);
  assert_prints (cli, "pdfimages -list s.pdf | awk 'NR > 2 { print $11 }' | sort -u | wc -l", "1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/signs/scan", test_scan);
  cli_add_test ("/signs/longest-address", test_longest_address);
  cli_add_test ("/signs/choosing", test_choosing);
  cli_add_test ("/signs/wording", test_wording);
  cli_add_test ("/signs/nearest-exit", test_nearest_exit);
  cli_add_test ("/signs/labels-keep-apart", test_labels_keep_apart);
  cli_add_test ("/signs/hides-what-is-closed", test_hides_what_is_closed);
  cli_add_test ("/signs/refusals", test_refusals);
  cli_add_test ("/signs/shared-picture", test_shared_picture);
  return g_test_run ();
}
