#include "base/wf-array.h"
#include "formats/unrecorded.h"
#include "formats/wf-formats.h"
#include "route/search/wf-search.h"
#include "route/search/wf-stop.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-dijkstra.h"
#include "support/wf-test-files.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"

#define N_VENUES (g_test_thorough () ? 1000U : 60U)

static WfVenue *
round_trip (const char *format_id, const char *folder, const WfVenue *venue, WfExportOptions options)
{
  const WfFormat *format = wf_format_find (format_id);
  g_autofree char *path = g_strconcat (folder, "/g", format->suffixes[0], NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  wf_format_export (format, venue, &options, path, notes, &error);
  g_assert_no_error (error);

  WfVenue *back = wf_format_import (NULL, path, &(WfImportOptions){ 0 }, notes, NULL, &error);

  g_assert_no_error (error);
  wf_test_assert_valid (back);
  return back;
}

/* From each node of @common to each of its nodes and places. */
static GArray *
list_costs (const WfVenue *venue, const WfRequest *request, const WfVenue *common)
{
  g_autoptr (WfGraph) graph = wf_graph_new (venue, request);
  g_autoptr (WfSearch) search = wf_search_new (graph);
  g_autoptr (GArray) stops = WF_ARRAY_NEW (WfStop);
  GArray *costs = WF_ARRAY_NEW (double);

  WF_FOREACH (WfNode, node, common, WF_ITEM_NODE)
    g_array_append_vals (stops, &(WfStop){ WF_STOP_NODE, node->id }, 1);
  WF_FOREACH (WfPlace, place, common, WF_ITEM_PLACE)
    g_array_append_vals (stops,
                         &(WfStop){ WF_STOP_PLACE, wf_test_find (venue, WF_ITEM_PLACE, place->text_id) }, 1);
  WF_FOREACH (WfNode, from, common, WF_ITEM_NODE) {
    g_autoptr (GArray) starts = WF_ARRAY_NEW (WfTerminal);

    g_array_append_vals (starts, (WfTerminal[]){ wf_terminal_at_node (from->id) }, 1);
    wf_search_flood (search, starts);
    WF_ARRAY_FOREACH (const WfStop, to, stops) {
      g_autoptr (GArray) ends = wf_stop_list_terminals (to, graph, WF_STOP_ARRIVING, NULL);
      const double cost = wf_search_look_up_cost (search, ends);

      g_array_append_val (costs, cost);
    }
  }
  return costs;
}

/* Returns how many of the routes exist and cost something. */
static guint
assert_same_costs (const WfVenue *venue, const WfVenue *back, const WfRequest *request)
{
  g_autoptr (GArray) before = list_costs (venue, request, back);
  g_autoptr (GArray) after = list_costs (back, request, back);
  guint n_routes = 0;

  g_assert_cmpuint (wf_venue_count (back, WF_ITEM_PLACE), ==, wf_venue_count (venue, WF_ITEM_PLACE));
  for (guint i = 0; i < before->len; i++) {
    const double cost = g_array_index (before, double, i);

    wf_test_assert_close (g_array_index (after, double, i), cost);
    n_routes += isfinite (cost) && cost > 0;
  }
  return n_routes;
}

static void
assert_same_links (const WfVenue *venue, const WfVenue *back, const WfRequest *request, gboolean has_floors)
{
  g_assert_cmpuint (wf_venue_count (back, WF_ITEM_NODE), ==, wf_venue_count (venue, WF_ITEM_NODE));
  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    const WfLink *again = wf_venue_get_link (back, link->id);

    g_assert_cmpint (again != NULL, ==, wf_request_admits_link (request, venue, link));
    if (again == NULL)
      continue;
    g_assert_cmpint (wf_link_get_other_end (again, link->from), ==, link->to);
    g_assert_cmpint (again->kind, ==, link->kind);
    g_assert_cmpint (again->oneway, ==, link->oneway && !request->ignore_oneway);
    g_assert_cmpfloat (again->factor, ==, link->factor);
    g_assert_cmpint (wf_link_is_step_free (again), ==, wf_link_is_step_free (link));
    g_assert_true (!has_floors || !isnan (link->length_m) || isnan (again->length_m));
    g_assert_true (!has_floors || !isnan (link->seconds) || isnan (again->seconds));
  }
}

static void
test_awkward (gconstpointer format)
{
  g_autofree char *folder = wf_test_make_folder ();
  guint n_routes = 0;

  for (guint32 seed = 0; seed < N_VENUES; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
    const WfRequest request = wf_test_make_request (rand);
    g_autoptr (WfVenue) plain = round_trip (format, folder, venue, (WfExportOptions){ &request, FALSE });
    g_autoptr (WfVenue) collapsed = round_trip (format, folder, venue, (WfExportOptions){ &request, TRUE });

    assert_same_links (venue, plain, &request, !g_str_equal (format, "csv"));
    assert_same_costs (venue, plain, &request);
    n_routes += assert_same_costs (venue, collapsed, &request);
  }
  g_assert_cmpuint (n_routes, >, N_VENUES);
}

/* CSV has no file for the scale or the speeds, yet these come back too. */
static void
test_same_items (gconstpointer format)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'speeds': {'walk': 1.1}, 'avoid': ['staff'], 'floors': [{'id': '-1', 'level': -1, 'scale': 0.07}],"
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 31.25, 'y': 7}, {'id': 9, 'x': 50, 'y': 83.5}],"
      "'links': [{'id': 4, 'from': 1, 'to': 2, 'oneway': true, 'name': '=A1 <&>', 'tags': ['a,b']},"
      "  {'id': 5, 'from': 2, 'to': 9, 'oneway': true, 'width': 3, 'step_free': false},"
      "  {'id': 6, 'from': 9, 'to': 2, 'oneway': true, 'length': 40, 'seconds': 9, 'factor': 2}],"
      "'places': [{'id': '007', 'name': '@Café \\'x\\'', 'x': 1, 'y': 2, 'access': [9, 1], 'aliases': ['b'],"
      "  'category': 'food', 'description': ' two\\nlines', 'step_free': false, 'tags': ['staff']}]");
  g_autoptr (WfVenue) back = round_trip (format, folder, venue, (WfExportOptions){ &(WfRequest){ 0 } });
  WfHeader header = *wf_venue_get_header (back);

  header.name = NULL;
  wf_venue_put (back, WF_ITEM_HEADER, &header);

  g_autofree char *before = wf_test_write_venue (venue);
  g_autofree char *after = write_unrecorded (back);

  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  static const char *const formats[] = { "node-link", "graphml", "csv" };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autofree char *awkward = g_strconcat ("/graph-round-trip/awkward/", formats[i], NULL);
    g_autofree char *same_items = g_strconcat ("/graph-round-trip/same-items/", formats[i], NULL);

    g_test_add_data_func (awkward, formats[i], test_awkward);
    g_test_add_data_func (same_items, formats[i], test_same_items);
  }
  return g_test_run ();
}
