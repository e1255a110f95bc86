#include "runner.h"

/* The shed is on a path of its own, and the floor has no scale. */
#define YARD                                                                                     \
  "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 9, 'y': 0}, {'id': 3, 'x': 50, 'y': 0}]," \
  "'links': [{'from': 1, 'to': 2}],"                                                             \
  "'places': [{'id': 'gate', 'name': 'Gate', 'x': 0, 'y': 0, 'access': [1]},"                    \
  "           {'id': 'shed', 'name': 'Old Shed', 'x': 50, 'y': 0, 'access': [3]}]"

#define MARKED "'intended': ['floor-not-calibrated:0']"

static void
test_errors (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "yard.venue.json", YARD);
  cli_run (cli, 1, "check yard.venue.json");
  g_assert_cmpstr (
      cli->out, ==,
      "error: There are separate networks: “Old Shed” is cut off from the main one [cut-off]\n"
      "    places: shed “Old Shed”\n"
      "    nodes: 3\n"
      "warning: Floor “0” is not calibrated, so it has no distances or times [floor-not-calibrated]\n"
      "1 error, 1 warning\n");
  g_assert_cmpstr (cli->err, ==, "");
}

static void
test_warnings_pass (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "check m.venue.json");
  assert_matches (cli->out, "warning: Only closed paths join “Shop, Gifts”* [starts-unknown]\n*");
  cli_run (cli, 0, "check m.venue.json --from door");
  assert_matches (cli->out,
                  "warning: “Shop, Gifts” is open, but * [tied-to-closed]\n*"
                  "warning: *“Café 東京” depends on one lift, * [single-lift]\n*\n0 errors, 2 warnings\n");
}

static void
test_two_public_sides (Cli *cli, gconstpointer unused)
{
  cli_put_venue (
      cli, "v.venue.json",
      "'avoid': ['staff'], 'floors': [{'id': 'G', 'scale': 1}],"
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 9, 'y': 0}, {'id': 3, 'x': 18, 'y': 0},"
      "          {'id': 4, 'x': 27, 'y': 0}],"
      "'links': [{'from': 1, 'to': 2}, {'from': 2, 'to': 3, 'tags': ['staff']}, {'from': 3, 'to': 4}],"
      "'places': [{'id': 'a', 'name': 'A', 'x': 0, 'y': 0, 'access': [1]},"
      "           {'id': 'b', 'name': 'B', 'x': 27, 'y': 0, 'access': [4]}]");
  cli_run (cli, 0, "check v.venue.json --from b");
  assert_matches (cli->out, "warning: Visitors cannot reach “A”: * [closed-off]\n*");
  cli_run (cli, 0, "check v.venue.json --from a --from b");
  assert_matches (cli->out,
                  "warning: Only closed paths lead to “B” from the other public places [closed-off]\n*");
}

static void
test_intended (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "marked.venue.json", MARKED);
  cli_run (cli, 0, "check marked.venue.json");
  g_assert_cmpstr (cli->out, ==, "No problems; 1 intended, which --all shows\n");
  cli_run (cli, 0, "check marked.venue.json --all");
  assert_matches (cli->out, "intended: Floor “0” *\nNo problems; 1 intended\n");
}

static void
test_json (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "yard.venue.json", YARD "," MARKED);
  cli_run (cli, 1, "check yard.venue.json --json");
  assert_matches (cli->out,
                  "{\"problems\": [{\"code\": \"cut-off\", \"severity\": \"error\", \"message\": \"*\", "
                  "\"nodes\": [3], \"links\": [], \"places\": [\"shed\"], \"areas\": [], \"floor\": \"0\", "
                  "\"key\": \"cut-off:shed\", \"intended\": false}], \"intended\": 1}\n");
  cli_run (cli, 1, "check yard.venue.json --json --all");
  assert_matches (cli->out,
                  "*}, {\"code\": \"floor-not-calibrated\", \"severity\": \"warning\"*\"intended\": true}]*");
}

static void
test_units (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "far.venue.json",
                 "'floors': [{'id': '0', 'scale': 1}], 'nodes': [{'id': 1, 'x': 0, 'y': 0}],"
                 "'places': [{'id': 'hut', 'name': 'Hut', 'x': 50, 'y': 0, 'access': [1]}]");
  cli_run (cli, 0, "check far.venue.json --units imperial");
  assert_matches (cli->out, "*“Hut” is 164 ft from*");
}

static void
test_help (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "--help");
  assert_matches (cli->out, "*1 no route, or “check” found errors*");
  cli_run (cli, 0, "reach --help");
  g_assert_null (strstr (cli->out, " TO "));
}

static void
test_bad_input (Cli *cli, gconstpointer unused)
{
  cli_refuse (cli, "check none.venue.json", "*none.venue.json*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/check/errors", test_errors);
  cli_add_test ("/check/warnings-pass", test_warnings_pass);
  cli_add_test ("/check/intended", test_intended);
  cli_add_test ("/check/json", test_json);
  cli_add_test ("/check/units", test_units);
  cli_add_test ("/check/help", test_help);
  cli_add_test ("/check/bad-input", test_bad_input);
  cli_add_test ("/check/two-public-sides", test_two_public_sides);
  return g_test_run ();
}
