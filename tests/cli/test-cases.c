#include "runner.h"

/* Checks `matrix` against venues with known answers. In the folder $WF_CASES/routes, NAME.REQUEST.csv has the
 * columns from, to and cost for NAME.venue.json. */

#define TOLERANCE 0.002

static const char *
get_options (const char *request)
{
  if (g_str_equal (request, "distance"))
    return "--by distance";
  if (g_str_equal (request, "step-free"))
    return "--step-free";
  g_assert_cmpstr (request, ==, "time");
  return "";
}

/* From "from,to" to the cost, as text. */
static GHashTable *
read_costs (const char *csv)
{
  g_auto (GStrv) lines = g_strsplit (csv, "\n", -1);
  GHashTable *costs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (char **line = lines + 1; *line != NULL && **line != '\0'; line++) {
    g_auto (GStrv) cells = g_strsplit (g_strchomp (*line), ",", -1);

    g_hash_table_insert (costs, g_strjoin (",", cells[0], cells[1], NULL), g_strdup (cells[2]));
  }
  return costs;
}

static void
assert_costs (const char *printed, GHashTable *expected)
{
  g_autoptr (GHashTable) found = read_costs (printed);
  GHashTableIter rows;
  gpointer pair = NULL;
  gpointer right = NULL;

  g_assert_cmpuint (g_hash_table_size (found), ==, g_hash_table_size (expected));
  for (g_hash_table_iter_init (&rows, expected); g_hash_table_iter_next (&rows, &pair, &right);) {
    const char *cost = g_hash_table_lookup (found, pair);

    if (cost == NULL || (*cost == '\0') != (*(const char *) right == '\0') ||
        ABS (g_ascii_strtod (cost, NULL) - g_ascii_strtod (right, NULL)) > TOLERANCE)
      g_error ("%s should cost “%s”, not “%s”", (const char *) pair, (const char *) right,
               cost != NULL ? cost : "nothing");
  }
}

static void
check_case (Cli *cli, const char *folder, const char *file)
{
  g_auto (GStrv) parts = g_strsplit (file, ".", -1);
  g_autofree char *answers = g_build_filename (folder, file, NULL);
  g_autofree char *all =
      g_strdup_printf ("matrix '%s/%s.venue.json' %s", folder, parts[0], get_options (parts[1]));
  g_autofree char *chosen = g_strdup_printf ("%s --pairs '%s'", all, answers);
  g_autofree char *csv = NULL;

  g_assert_true (g_file_get_contents (answers, &csv, NULL, NULL));

  g_autoptr (GHashTable) expected = read_costs (csv);

  g_test_message ("%s: %u pairs", file, g_hash_table_size (expected));
  cli_run (cli, 0, all);
  assert_costs (cli->out, expected);
  cli_run (cli, 0, chosen);
  assert_costs (cli->out, expected);
}

static void
test_known_costs (Cli *cli, gconstpointer unused)
{
  const char *cases = g_getenv ("WF_CASES");
  g_autofree char *base = cases != NULL ? g_canonicalize_filename (cases, NULL) : NULL;
  g_autofree char *folder = cases != NULL ? g_build_filename (base, "routes", NULL) : NULL;
  g_autoptr (GDir) dir = cases != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  guint n_cases = 0;

  if (dir == NULL) {
    g_test_skip ("WF_CASES names no folder of cases");
    return;
  }
  for (const char *file; (file = g_dir_read_name (dir)) != NULL;) {
    if (g_pattern_match_simple ("*.*.csv", file)) {
      check_case (cli, folder, file);
      n_cases++;
    }
  }
  g_assert_cmpuint (n_cases, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cli_add_test ("/cases/known-costs", test_known_costs);
  return g_test_run ();
}
