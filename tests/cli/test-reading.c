#include <sys/resource.h>
#include <unistd.h>

#include "runner.h"
#include "venue/file/wf-venue-file.h"

#define FOOD "Food & <Drink>"
#define ARABIC "مطعم الحديقة"
#define JAPANESE "東京タワー"

static const char worldly[] =
    "'name': '" FOOD ARABIC JAPANESE "', 'floors': [{'id': 'G', 'scale': 0.25}],"
    "'nodes': [{'id': 1, 'x': 0.5, 'y': 0}, {'id': 2, 'x': 1.05e1, 'y': 0}, {'id': 3, 'x': 20.1234567890123456, 'y': 0}],"
    "'links': [{'from': 1, 'to': 2}, {'from': 2, 'to': 3}],"
    "'places': [{'id': 'a', 'name': '" FOOD "', 'x': 0, 'y': 0, 'access': [1]},"
    "           {'id': 'b', 'name': '" ARABIC "', 'x': 10, 'y': 0, 'access': [2]},"
    "           {'id': 'c', 'name': '" JAPANESE "', 'x': 20, 'y': 0, 'access': [3]},"
    "           {'id': 'd', 'name': '" FOOD ARABIC JAPANESE "!', 'x': 9, 'y': 9}]";

static void
test_invalid_files (Cli *cli, gconstpointer unused)
{
  static const char *const cases[][2] = {
    { "\n'nodes': [{'id': 7, 'x': 'a", "node 7: *cut short" },
    { "\n'nodes': [{'id': 7, 'x': '1', 'y': 0}]", "node 7: *must be a number" },
    { "\n'nodes': [{'id': 7, 'x': NaN, 'y': 0}]", "node 7: *NaN" },
    { "\n'nodes': [{'id': 7, 'x': 1e999, 'y': 0}]", "node 7: *1e999" },
    { "\n'nodes': [{'id': 4294967297}]", "node 4294967297: *whole number" },
    { "\n'floors': [{'id': 'G'}, {'id': 'G'}]", "floor “G”: duplicate id" },
    { "\n'links': [{'id': 7, 'to': 3}]", "link 7: *node 3, which does not exist" },
    { "\n'links': [{'id': 7, 'seconds': -1}]", "link 7: *0 or more" },
    { "\n'links': [{'id': 7, 'kind': 'boat'}]", "link 7: unknown kind “boat”" },
    { "\n'name': 'Caf\xe9'", "*not UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *pattern = g_strdup_printf ("wayfinder-cli: bad.json: line 2: %s*", cases[i][1]);

    cli_put_venue (cli, "bad.json", cases[i][0]);
    cli_refuse (cli, "info bad.json", pattern);
  }
}

static void
test_every_command_refuses (Cli *cli, gconstpointer unused)
{
  static const char *const commands[] = {
    "route bad.json a b", "matrix bad.json",           "reach bad.json a --minutes 1",
    "check bad.json",     "export bad.json -o g.json", "render bad.json -o g.png",
  };

  cli_put_venue (cli, "bad.json", "'nodes': [{'id': 7}]");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    cli_refuse (cli, commands[i], "*bad.json: line 1: node 7: “x” is missing\n");
}

/* The files are mostly holes, which take no room on disk. */
static void
test_beyond_the_limits_in_little_memory (Cli *cli, gconstpointer unused)
{
  g_autofree char *path = g_build_filename (cli->folder, "vast.json", NULL);
  g_autofree char *openers = g_strnfill (100, '[');
  g_autofree char *members = g_strconcat ("'k': ", openers, NULL);
  struct rusage usage;

  cli_put_venue (cli, "vast.json", members);
  g_assert_no_errno (truncate (path, WF_VENUE_MAX_BYTES));
  cli_refuse (cli, "info vast.json", "*vast.json: line 1: nested more than 64 deep\n");
  g_assert_no_errno (truncate (path, WF_VENUE_MAX_BYTES + 1));
  cli_refuse (cli, "info vast.json", "*vast.json: the file is larger than the limit of 2.0?GiB\n");
  g_assert_no_errno (getrusage (RUSAGE_CHILDREN, &usage));
  g_assert_cmpuint ((gsize) usage.ru_maxrss * 1024, <, WF_VENUE_MAX_BYTES / 4);
}

static void
test_german_locale (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "w.json", worldly);
  cli_run (cli, 0, "export w.json --format node-link -o /dev/stdout");

  g_autofree char *plain = g_strdup (cli->out);

  if (!cli_use_german (cli)) {
    g_test_skip ("There is no German locale to build");
    return;
  }
  cli_run (cli, 0, "export w.json --format node-link -o /dev/stdout");
  g_assert_cmpstr (cli->out, ==, plain);
  assert_matches (cli->out, "*10.5,*20.12345678901234*");
}

static void
test_names_come_out_as_typed (Cli *cli, gconstpointer unused)
{
  static const char *const commands[] = {
    "info w.json",
    "route w.json '" FOOD "' '" ARABIC "' '" JAPANESE "'",
    "route w.json a b c --json",
    "reach w.json a --minutes 5",
    "check w.json",
    "check w.json --json",
    "export w.json --format node-link -o /dev/stdout",
  };

  cli_put_venue (cli, "w.json", worldly);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    cli_run (cli, g_str_has_prefix (commands[i], "check"), commands[i]);
    assert_matches (cli->out, "*" FOOD "*" ARABIC "*" JAPANESE "*");
  }
  cli_run (cli, 0, "export w.json --format graphml -o /dev/stdout");
  assert_matches (cli->out, "*Food &amp; &lt;Drink&gt;*" ARABIC "*" JAPANESE "*");
  cli_run (cli, 0, "export w.json -o g.csv");

  g_autofree char *places = cli_read_file (cli, "g-places.csv");

  assert_matches (places, "*" FOOD "*" ARABIC "*" JAPANESE "*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/reading/invalid-files", test_invalid_files);
  cli_add_test ("/reading/every-command-refuses", test_every_command_refuses);
  cli_add_test ("/reading/beyond-the-limits-in-little-memory", test_beyond_the_limits_in_little_memory);
  cli_add_test ("/reading/german-locale", test_german_locale);
  cli_add_test ("/reading/names-come-out-as-typed", test_names_come_out_as_typed);
  return g_test_run ();
}
