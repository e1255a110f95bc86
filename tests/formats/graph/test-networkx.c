#include <gio/gio.h>

#include "base/wf-array.h"
#include "formats/wf-formats.h"
#include "route/search/wf-search.h"
#include "route/search/wf-stop.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-dijkstra.h"
#include "support/wf-test-files.h"
#include "support/wf-test-program.h"
#include "support/wf-test-venue.h"

#define PYTHON "/usr/bin/python3"
#define N_VENUES 150

static gboolean
skip_without_networkx (void)
{
  g_autoptr (GSubprocess) probe =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, PYTHON, "-c", "import networkx", NULL);

  if (probe != NULL && g_subprocess_wait_check (probe, NULL, NULL))
    return FALSE;
  g_test_skip ("NetworkX is not installed");
  return TRUE;
}

static GPtrArray *
new_command (const char *question)
{
  GPtrArray *command = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_ptr_array_add (command, g_strdup (PYTHON));
  g_ptr_array_add (command, g_test_build_filename (G_TEST_DIST, "formats", "ask-networkx.py", NULL));
  g_ptr_array_add (command, g_strdup (question));
  return command;
}

/* A line for each file. */
static GStrv
ask (const GPtrArray *command)
{
  g_autofree char *output = wf_test_run ((WfTexts) command->pdata);

  return g_strsplit (output, "\n", -1);
}

static void
add_export (GPtrArray *command, const char *folder, const WfFormat *format, const WfVenue *venue,
            WfExportOptions options)
{
  char *path = g_strdup_printf ("%s/%u%s", folder, command->len, format->suffixes[0]);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  wf_format_export (format, venue, &options, path, notes, &error);
  g_assert_no_error (error);
  g_ptr_array_add (command, path);
}

/* Of double, from the door of each place to each other place. */
static GArray *
list_costs (const WfVenue *venue, const WfRequest *request)
{
  g_autoptr (WfGraph) graph = wf_graph_new (venue, request);
  g_autoptr (WfSearch) search = wf_search_new (graph);
  g_autoptr (GArray) places = wf_venue_list (venue, WF_ITEM_PLACE);
  GArray *costs = WF_ARRAY_NEW (double);

  WF_ARRAY_FOREACH (const WfId, from, places) {
    const WfIds doors = wf_venue_get_place (venue, *from)->access;
    g_autoptr (GArray) starts = WF_ARRAY_NEW (WfTerminal);

    for (gsize i = 0; i < doors.n; i++)
      g_array_append_vals (starts, (WfTerminal[]){ wf_terminal_at_node (doors.ids[i]) }, 1);
    wf_search_flood (search, starts);
    WF_ARRAY_FOREACH (const WfId, to, places) {
      g_autoptr (GArray) ends =
          wf_stop_list_terminals (&(WfStop){ WF_STOP_PLACE, *to }, graph, WF_STOP_ARRIVING, NULL);
      const double cost = wf_search_look_up_cost (search, ends);

      if (to != from)
        g_array_append_val (costs, cost);
    }
  }
  return costs;
}

/* Returns how many of the routes exist and cost something. */
static guint
assert_costs (const char *line, const GArray *costs)
{
  g_auto (GStrv) answers = g_strsplit (line, " ", -1);
  guint n_routes = 0;

  g_assert_cmpuint (g_strv_length (answers), ==, costs->len);
  for (guint i = 0; i < costs->len; i++) {
    const double theirs = g_ascii_strtod (answers[i], NULL);

    wf_test_assert_close (theirs, g_array_index (costs, double, i));
    n_routes += isfinite (theirs) && theirs > 0;
  }
  return n_routes;
}

static void
test_same_costs (gconstpointer format)
{
  if (skip_without_networkx ())
    return;

  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (GPtrArray) command = new_command ("costs");
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  guint n_routes = 0;

  for (guint32 seed = 0; seed < N_VENUES; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
    const WfRequest request = wf_test_make_request (rand);

    add_export (command, folder, format, venue, (WfExportOptions){ &request, FALSE });
    add_export (command, folder, format, venue, (WfExportOptions){ &request, TRUE });
    g_ptr_array_add (expected, list_costs (venue, &request));
  }

  g_auto (GStrv) lines = ask (command);

  g_assert_cmpuint (g_strv_length (lines), ==, 2 * N_VENUES + 1);
  for (guint i = 0; i < 2 * N_VENUES; i++)
    n_routes += assert_costs (lines[i], expected->pdata[i / 2]);
  g_test_message ("%u routes agree", n_routes);
  g_assert_cmpuint (n_routes, >, N_VENUES);
}

static char *
to_hex (const char *text)
{
  GString *hex = g_string_new (NULL);

  for (; *text != '\0'; text++)
    g_string_append_printf (hex, "%02x", (guint8) *text);
  return g_string_free (hex, FALSE);
}

static void
test_texts_survive (gconstpointer format)
{
  static const char *const names[] = {
    "Fish & <Chips> ]]>",
    "say \"hi\", \\o/",
    "two\r\nlines\tand\ra tab",
    " Café 東京 🎡 ",
    "=1+1",
    "'=1+1",
    "@home",
    "007",
    "&amp;",
  };

  if (skip_without_networkx ())
    return;

  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (GPtrArray) command = new_command ("texts");
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 3, 'y': 4}], 'links': [{'id': 1, 'from': 1, 'to': 2}],"
      "'places': [{'id': 'a', 'name': 'A', 'x': 0, 'y': 0, 'access': [1]}]");
  WfLink link = *wf_venue_get_link (venue, 1);
  WfPlace place = *wf_venue_get_place (venue, wf_test_find (venue, WF_ITEM_PLACE, "a"));

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    link.name = place.name = names[i];
    wf_venue_put (venue, WF_ITEM_LINK, &link);
    wf_venue_put (venue, WF_ITEM_PLACE, &place);
    add_export (command, folder, format, venue, (WfExportOptions){ &(WfRequest){ 0 } });
  }

  g_auto (GStrv) lines = ask (command);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *hex = to_hex (names[i]);
    g_autofree char *twice = g_strjoin (" ", hex, hex, NULL);

    g_assert_cmpstr (lines[i], ==, twice);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (const WfFormat *const *format = wf_format_list (); *format != NULL; format++) {
    g_autofree char *costs = g_strdup_printf ("/networkx/%s/same-costs", (*format)->id);
    g_autofree char *texts = g_strdup_printf ("/networkx/%s/texts-survive", (*format)->id);

    /* Debian's NetworkX reads no DOT by itself; that goes to Graphviz in its own test. */
    if (!(*format)->can_collapse || *format == wf_format_find ("dot"))
      continue;
    g_test_add_data_func (costs, *format, test_same_costs);
    g_test_add_data_func (texts, *format, test_texts_survive);
  }
  return g_test_run ();
}
