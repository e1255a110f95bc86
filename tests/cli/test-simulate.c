#include <json.h>

#include "runner.h"

#define SIMULATE "simulate m.venue.json door cafe "

static double
get_number (const Cli *cli, const char *key)
{
  json_object *root = json_tokener_parse (cli->out);
  json_object *value = json_object_object_get (root, key);
  const double number = json_object_get_double (value);

  g_assert_nonnull (value);
  json_object_put (root);
  return number;
}

static void
test_one (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, SIMULATE "--people 1 --json");
  g_assert_cmpstr (cli->out, ==,
                   "{\"found\": true, \"arrived\": 1, \"first_seconds\": 21, \"last_seconds\": 21, "
                   "\"closest_metres\": null, \"calibrated\": true, \"holdups\": []}\n");
  cli_run (cli, 0, SIMULATE "door --step-free");
  g_assert_cmpstr (cli->out, ==, "Arrived: 1\nFirst after: 1 min 18 s\nLast after: 1 min 18 s\n");
}

static void
test_group (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, SIMULATE "--people 60 --json");
  g_assert_cmpfloat (get_number (cli, "arrived"), ==, 60);
  g_assert_cmpfloat (get_number (cli, "closest_metres"), >=, 0.3);
  g_assert_cmpfloat (get_number (cli, "last_seconds"), >, get_number (cli, "first_seconds") + 20);
  assert_matches (cli->out,
                  "*\"holdups\": [{\"floor\": \"G\", \"x\": *, \"y\": 0, \"person_seconds\": *}]}\n");

  g_autofree char *first = g_strdup (cli->out);

  cli_run (cli, 0, SIMULATE "--people 60 --json --seed 1");
  g_assert_cmpstr (cli->out, ==, first);
  cli_run (cli, 0, SIMULATE "--people 60 --json --seed 2");
  g_assert_cmpstr (cli->out, !=, first);
  cli_run (cli, 0, SIMULATE "--people 60");
  assert_matches (
      cli->out,
      "Arrived: 60\n*\nHeld up most: near “Main Door”, at *,0 on floor “Ground”\nMean delay: *.? s on that metre*");
  cli_put_venue (
      cli, "long.venue.json",
      "'speeds': {'walk': 1}, 'floors': [{'id': 'G', 'scale': 1}],"
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 9, 'y': 0}, {'id': 3, 'x': 1265, 'y': 0}],"
      "'links': [{'from': 1, 'to': 2, 'width': 5, 'name': 'Hall'}, {'from': 2, 'to': 3, 'width': 1}]");
  cli_run (cli, 0, "simulate long.venue.json node:1 node:3 --people 20");
  assert_matches (cli->out, "*First after: 21 min 5 s\n*Held up most: on “Hall”, *");
}

static void
test_not_calibrated (Cli *cli, gconstpointer unused)
{
  cli_put_venue (
      cli, "u.venue.json",
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 9, 'y': 0}, {'id': 3, 'x': 1e6, 'y': 0}],"
      "'links': [{'from': 1, 'to': 2}, {'from': 2, 'to': 3}]");
  cli_run (cli, 0, "simulate u.venue.json node:1 node:2 --people 1");
  g_assert_cmpstr (cli->out, ==, "Arrived: 1\n");
  assert_matches (cli->err, "*not calibrated*");
  cli_refuse (cli, "simulate u.venue.json node:1 node:3 --people 1", "*more than 24 hours*");
}

static void
test_no_route (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 1, "simulate m.venue.json door shop --people 2");
  assert_matches (cli->err, "*No route*staff*");
  cli_run (cli, 1, "simulate m.venue.json door shop --people 2 --json");
  assert_matches (cli->out, "{\"found\": false, *\"closed\"*");
  cli_run (cli, 0, "simulate m.venue.json door shop --people 2 --allow staff");
}

static void
test_refusals (Cli *cli, gconstpointer unused)
{
  cli_refuse (cli, SIMULATE "--people 0", "*from 1 to 2000, not “0”*");
  cli_refuse (cli, SIMULATE "--people 2001", "*from 1 to 2000, not “2001”*");
  cli_refuse (cli, SIMULATE "--people 2 --seed x", "*--seed takes a whole number*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/simulate/one", test_one);
  cli_add_test ("/simulate/group", test_group);
  cli_add_test ("/simulate/not-calibrated", test_not_calibrated);
  cli_add_test ("/simulate/no-route", test_no_route);
  cli_add_test ("/simulate/refusals", test_refusals);
  return g_test_run ();
}
