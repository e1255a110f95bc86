#include "base/wf-json.h"
#include "runner.h"

/* @expected has ' for ". The pointer is as in RFC 6901. */
static void
assert_json (const Cli *cli, const char *pointer, const char *expected)
{
  g_autoptr (json_object) root = json_tokener_parse (cli->out);
  g_autoptr (GString) found = g_string_new (NULL);
  json_object *value = NULL;

  g_assert_cmpint (json_pointer_get (root, pointer, &value), ==, 0);
  g_string_append (found, json_object_to_json_string_ext (value, JSON_C_TO_STRING_NOSLASHESCAPE));
  g_assert_cmpstr (g_strdelimit (found->str, "\"", '\''), ==, expected);
}

static void
test_for_people (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "route m.venue.json 'main door' 'CAFÉ 東京'");
  g_assert_cmpstr (cli->out, ==,
                   "Main Door → Café 東京: 18 m · 21 s\n"
                   "  1. Start at Main Door. Continue for 10 m to the stairs.\n"
                   "  2. Take the stairs up to floor 1.\n"
                   "  3. Arrive at Café 東京.\n");
  g_assert_cmpstr (cli->err, ==, "");
  cli_run (cli, 0, "route m.venue.json door cafe door");
  assert_matches (cli->out, "*\nTotal: 36 m · 42 s\n");
  cli_run (cli, 0, "route m.venue.json door cafe --units imperial");
  assert_matches (cli->out, "*: 59 ft · 21 s\n*Continue for 35 ft to *");
  cli_refuse (cli, "route m.venue.json door cafe --units cubits", "*metric or imperial*");
}

static void
test_giving_up (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 1, "route m.venue.json door cafe door cafe door --max-settled 1 --json");
  assert_json (cli, "/found", "false");
  assert_json (cli, "/reason", "'gave-up'");
  assert_json (cli, "/settled", "1");
  cli_run (cli, 1, "route m.venue.json door cafe door cafe door --max-settled 1");
  assert_matches (cli->err, "*gave up*may still be a route*");
  cli_run (cli, 0, "route m.venue.json door cafe door cafe door --max-settled 20");
  cli_refuse (cli, "route m.venue.json door cafe --max-settled 0", "*whole number*");
}

static void
test_across_an_area (Cli *cli, gconstpointer unused)
{
  cli_put_venue (
      cli, "a.venue.json",
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 8, 'y': 0}], 'areas': [{'id': 'a', 'access': [1, 2], "
      "'outline': [[0,0], [4,3], [8,0], [4,9]], 'clearance': 0}]");
  cli_run (cli, 0, "route a.venue.json node:1 node:2 --json");
  assert_json (cli, "/metres", "10");
  assert_json (cli, "/nodes", "[1,2]");
  assert_json (cli, "/links", "[]");
  assert_json (cli, "/points/1", "{'floor':'0','x':4,'y':3}");
  cli_run (cli, 0, "export a.venue.json -o a.graphml");
  assert_matches (cli->err, "*Open areas were written as links*");
  cli_run (cli, 0, "import a.graphml -o b.venue.json");
  cli_run (cli, 0, "route b.venue.json node:1 node:2 --json");
  assert_json (cli, "/metres", "10");
}

static void
test_json (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "route m.venue.json at:G,5,-3 category:food door --json");
  assert_json (cli, "/found", "true");
  assert_json (cli, "/cost", "40.75");
  assert_json (cli, "/metres", "33.5");
  assert_json (cli, "/seconds", "40.75");
  assert_json (cli, "/calibrated", "true");
  assert_json (cli, "/nodes", "[2,3,2,1]");
  assert_json (cli, "/links", "[1,2,2,1]");
  assert_json (cli, "/points/0", "{'floor':'G','x':5,'y':0}");
  assert_json (cli, "/legs/0/to", "'cafe'");
  assert_json (cli, "/legs/1/from", "'cafe'");
  assert_json (cli, "/legs/1/nodes", "[3,2,1]");
  assert_json (
      cli, "/steps/1",
      "{'action':'stairs','text':'Take the stairs up to floor 1.','metres':8,'seconds':16,'floor':'G'}");
  assert_json (cli, "/steps/2/action", "'arrive'");
  assert_json (cli, "/steps/4/text", "'Take the stairs down to Ground.'");
  assert_json (cli, "/legs/1/steps/1/text", "'Take the stairs down to Ground.'");
  assert_matches (cli->out, "*\"settled\": *");
}

static void
test_requests (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "route m.venue.json door cafe --json --step-free");
  assert_json (cli, "/links", "[1,3]");
  assert_json (cli, "/cost", "39");
  cli_run (cli, 0, "route m.venue.json door cafe --json --by distance");
  assert_json (cli, "/cost", "14");
  cli_run (cli, 0, "route m.venue.json door node:4 --json --allow staff");
  assert_json (cli, "/metres", "5.5");
}

static void
test_no_route (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 1, "route m.venue.json door cafe shop");
  g_assert_cmpstr (cli->out, ==, "");
  assert_matches (cli->err, "*No route from “Café 東京” to “Shop, Gifts”*");
  cli_run (cli, 1, "route m.venue.json door shop --json");
  assert_json (cli, "/found", "false");
  assert_json (
      cli, "/message",
      "'No route from “Main Door” to “Shop, Gifts”. The way is closed by the tag “staff” near “Main Door” on Ground.'");
  assert_json (cli, "/reason", "'closed'");
  cli_run (cli, 1, "render m.venue.json -o route.png --from door --to shop");
  assert_matches (cli->err, "*closed by the tag “staff”*");
}

static void
test_best_order (Cli *cli, gconstpointer unused)
{
  g_autoptr (GString) too_many = g_string_new ("route m.venue.json --best-order");

  cli_run (cli, 0, "route m.venue.json door cafe at:G,5,0 cafe --json");
  assert_json (cli, "/metres", "49");
  cli_run (cli, 0, "route m.venue.json door cafe at:G,5,0 cafe --json --best-order");
  assert_json (cli, "/metres", "18");
  assert_json (cli, "/legs/0/to", "'at:G,5,0'");
  for (int i = 0; i < 103; i++)
    g_string_append (too_many, " door");
  cli_refuse (cli, too_many->str, "*up to 100 stops*not 101*");
}

static void
test_reach (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "reach m.venue.json door --minutes 0.5 --allow staff");
  g_assert_cmpstr (cli->out, ==, "       0 s  Main Door\n       3 s  Shop, Gifts\n      21 s  Café 東京\n");
  cli_run (cli, 0, "reach m.venue.json door --minutes 0.5 --step-free --json");
  assert_json (cli, "/places", "[{'id':'door','seconds':0}]");
  cli_run (cli, 1, "reach m.venue.json at:1,0,0 --minutes 1");
  assert_matches (cli->err, "*No open path leads from*");
  cli_refuse (cli, "reach m.venue.json door", "*--minutes*");
  cli_refuse (cli, "reach m.venue.json door --minutes -1", "*not “-1”*");
  cli_refuse (cli, "reach m.venue.json door --minutes nan", "*not “nan”*");
}

static void
test_unknown_stop (Cli *cli, gconstpointer unused)
{
  cli_refuse (cli, "route m.venue.json door café --json", "*Did you mean “Café 東京”*");
  cli_refuse (cli, "route m.venue.json door caf\xe9", "*No place is called “caf\ufffd”*");
  cli_refuse (cli, "route m.venue.json -- door -1", "*No place is called “-1”*");
}

static void
test_not_calibrated (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "raw.venue.json",
                 "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 30, 'y': 40}],"
                 "'links': [{'from': 1, 'to': 2}]");
  cli_run (cli, 0, "route raw.venue.json node:1 node:2");
  assert_matches (cli->out, "Node 1 → Node 2: 50 units\n*not calibrated*");
  cli_run (cli, 0, "route raw.venue.json node:1 node:2 --json");
  assert_json (cli, "/calibrated", "false");
  cli_run (cli, 0, "reach raw.venue.json node:1 --minutes 1");
  assert_matches (cli->err, "*not calibrated*");
  cli_run (cli, 0, "matrix raw.venue.json");
  assert_matches (cli->err, "*not calibrated*");
}

static void
test_an_entrance_is_an_exit (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "v.venue.json",
                 "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 1, 'y': 0}, {'id': 3, 'x': 9, 'y': 0}],"
                 "'links': [{'from': 2, 'to': 1, 'oneway': true}, {'from': 1, 'to': 3}],"
                 "'places': [{'id': 'a', 'name': 'Hall', 'x': 0, 'y': 0, 'access': [1]},"
                 "  {'id': 'in', 'name': 'Way In', 'category': 'entrance', 'x': 1, 'y': 0, 'access': [2]},"
                 "  {'id': 'gate', 'name': 'Gate', 'category': 'Entrance', 'x': 9, 'y': 0, 'access': [3]}]");
  cli_run (cli, 0, "route v.venue.json a category:Exit");
  assert_matches (cli->out, "Hall → Gate: *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/route/for-people", test_for_people);
  cli_add_test ("/route/json", test_json);
  cli_add_test ("/route/requests", test_requests);
  cli_add_test ("/route/no-route", test_no_route);
  cli_add_test ("/route/best-order", test_best_order);
  cli_add_test ("/route/reach", test_reach);
  cli_add_test ("/route/unknown-stop", test_unknown_stop);
  cli_add_test ("/route/not-calibrated", test_not_calibrated);
  cli_add_test ("/route/giving-up", test_giving_up);
  cli_add_test ("/route/across-an-area", test_across_an_area);
  cli_add_test ("/route/an-entrance-is-an-exit", test_an_entrance_is_an_exit);
  return g_test_run ();
}
