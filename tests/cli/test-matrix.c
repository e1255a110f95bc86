#include "runner.h"

static void
test_all_pairs (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "matrix m.venue.json --by distance");
  g_assert_cmpstr (cli->out, ==,
                   "from,to,cost,metres,seconds\n"
                   "door,cafe,14.000,14.000,39.000\n"
                   "door,shop,,,\n"
                   "cafe,door,14.000,14.000,39.000\n"
                   "cafe,shop,,,\n"
                   "shop,door,,,\n"
                   "shop,cafe,,,\n");
  g_assert_cmpstr (cli->err, ==, "");
}

static void
test_chosen_pairs (Cli *cli, gconstpointer unused)
{
  cli_put_file (cli, "pairs.csv",
                "\ufeffTo;From\r\nCafé 東京;node:2\r\n\r\nShop, Gifts;door\r\ndoor;door\r\n");
  cli_run (cli, 0, "matrix m.venue.json --pairs pairs.csv");
  g_assert_cmpstr (cli->out, ==,
                   "from,to,cost,metres,seconds\n"
                   "node:2,Café 東京,16.000,8.000,16.000\n"
                   "door,\"Shop, Gifts\",,,\n"
                   "door,door,0.000,0.000,0.000\n");
}

static void
test_bad_pairs (Cli *cli, gconstpointer unused)
{
  cli_put_file (cli, "pairs.csv", "from,to\ndoor,cafe\ndoor,moon\n");
  cli_refuse (cli, "matrix m.venue.json --pairs pairs.csv", "*pairs.csv: line 3: No place is called “moon”*");
  cli_refuse (cli, "matrix m.venue.json --pairs none.csv", "*none.csv*");
}

static void
test_decimal_point (Cli *cli, gconstpointer unused)
{
  if (!cli_use_german (cli)) {
    g_test_skip ("There is no German locale to build");
    return;
  }
  cli_run (cli, 0, "route m.venue.json door shop --allow staff");
  assert_matches (cli->out, "*5,5 m*");
  cli_run (cli, 0, "matrix m.venue.json --allow staff");
  assert_matches (cli->out, "*\ndoor,shop,2.750,5.500,2.750\n*");
  cli_run (cli, 0, "route m.venue.json door at:G,0.5,0 --json");
  assert_matches (cli->out, "*\"cost\": 0.125*");
  cli_run (cli, 0, "export m.venue.json --allow staff --format graphml -o /dev/stdout");
  assert_matches (cli->out, "*e_weight\">2.75<*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/matrix/all-pairs", test_all_pairs);
  cli_add_test ("/matrix/chosen-pairs", test_chosen_pairs);
  cli_add_test ("/matrix/bad-pairs", test_bad_pairs);
  cli_add_test ("/matrix/decimal-point", test_decimal_point);
  return g_test_run ();
}
