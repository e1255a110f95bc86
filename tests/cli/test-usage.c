#include <glib-unix.h>
#include <unistd.h>

#include "runner.h"

static void
test_help (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "--help");
  assert_matches (cli->out, "Usage:*info*route*matrix*export*render*");
  cli_run (cli, 0, "--version");
  g_assert_cmpstr (cli->out, ==, "wayfinder-cli " WF_VERSION "\n");
  cli_run (cli, 0, "route --help");
  assert_matches (cli->out, "*wayfinder-cli route*VENUE FROM TO [TO…]*--step-free*category:NAME*");
  cli_run (cli, 0, "publish --help");
  g_assert_false (g_pattern_match_simple ("*--step-free*", cli->out));
  cli_run (cli, 0, "export -h");
  assert_matches (cli->out, "*--collapsed*node-link*graphml*csv*");
}

static void
test_misuse (Cli *cli, gconstpointer unused)
{
  cli_refuse (cli, "", "*Give a command*");
  cli_refuse (cli, "rout", "*“rout” is not a command*");
  cli_refuse (cli, "route m.venue.json door", "*missing*VENUE FROM TO*");
  cli_refuse (cli, "info m.venue.json more", "*“more”*");
  cli_refuse (cli, "info m.venue.json --step-free", "*--step-free*");
  cli_refuse (cli, "matrix m.venue.json --by car", "*time or distance, not “car”*");
  cli_refuse (cli, "export m.venue.json", "*with -o*");
}

static void
test_bad_venue (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "é.venue.json", "'links': [{'id': 7, 'from': 1, 'to': 2}]");
  cli_refuse (cli, "info é.venue.json", "*é.venue.json*link 7*");
  cli_refuse (cli, "info none.venue.json", "*none.venue.json*No such file*");
}

static void
test_warnings (Cli *cli, gconstpointer unused)
{
  cli_put_venue (cli, "odd.venue.json", "'colour': 'red'");
  cli_run (cli, 0, "info odd.venue.json --json");
  assert_matches (cli->err, "*warning*colour*");
  assert_matches (cli->out, "{*}\n");
  cli_run (cli, 0, "route m.venue.json door cafe --avoid défilé --allow staff");
  g_assert_cmpstr (cli->err, ==, "wayfinder-cli: warning: Nothing in the venue has the tag “défilé”\n");
}

static void
test_info (Cli *cli, gconstpointer unused)
{
  cli_run (cli, 0, "info m.venue.json");
  assert_matches (cli->out, "Musée\n*Floor G (Ground): 0.5 m per unit\n*Tag staff: avoided\n");
  cli_run (cli, 0, "info --json m.venue.json");
  g_assert_cmpstr (
      cli->out, ==,
      "{\"floors\": 2, \"nodes\": 4, \"links\": 4, \"places\": 3, \"junctions\": 2, \"corridors\": 2}\n");

  cli_put_venue (cli, "ring.venue.json",
                 "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 1, 'y': 0}],"
                 "'links': [{'from': 1, 'to': 2}, {'from': 2, 'to': 1}]");
  cli_run (cli, 0, "info ring.venue.json");
  assert_matches (cli->out, "*Junctions         0\n*Corridors         1\n*not calibrated*");
}

static void
test_full_disk (Cli *cli, gconstpointer unused)
{
  g_subprocess_launcher_set_flags (cli->launcher, G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_subprocess_launcher_set_stdout_file_path (cli->launcher, "/dev/full");
  cli_run (cli, 2, "matrix m.venue.json");
  assert_matches (cli->err, "*Standard output cannot be written*");
  cli_run (cli, 2, "route m.venue.json door shop --json");
  cli_run (cli, 2, "route --help");
}

static void
test_closed_pipe (Cli *cli, gconstpointer unused)
{
  int ends[2];

  g_assert_true (g_unix_open_pipe (ends, FD_CLOEXEC, NULL));
  close (ends[0]);
  g_subprocess_launcher_set_flags (cli->launcher, G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_subprocess_launcher_take_stdout_fd (cli->launcher, ends[1]);
  cli_run (cli, 2, "matrix m.venue.json");
  g_assert_cmpstr (cli->err, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/usage/help", test_help);
  cli_add_test ("/usage/misuse", test_misuse);
  cli_add_test ("/usage/bad-venue", test_bad_venue);
  cli_add_test ("/usage/warnings", test_warnings);
  cli_add_test ("/usage/info", test_info);
  cli_add_test ("/usage/full-disk", test_full_disk);
  cli_add_test ("/usage/closed-pipe", test_closed_pipe);
  return g_test_run ();
}
