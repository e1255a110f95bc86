#include <gio/gio.h>
#include <string.h>

#include "base/wf-number.h"
#include "formats/wf-formats.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-files.h"
#include "support/wf-test-program.h"
#include "support/wf-test-route.h"
#include "support/wf-test-venue.h"
#include "venue/model/wf-floor.h"

#define N_VENUES 150

static const char tower[] =
    "'origin': {'lat': 52.5, 'lon': 13.4}, 'avoid': ['crew'],"
    "'floors': [{'id': 'G', 'name': 'Ground', 'scale': 1}, {'id': '1', 'level': 1, 'scale': 1},"
    "           {'id': '2', 'level': 2, 'scale': 1}],"
    "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 10, 'y': 0}, {'id': 3, 'floor': '1', 'x': 10, 'y': 0},"
    "          {'id': 4, 'floor': '2', 'x': 10, 'y': 0}, {'id': 5, 'floor': '2', 'x': 30, 'y': 0}],"
    "'links': [{'from': 1, 'to': 2}, {'from': 2, 'to': 3, 'kind': 'lift'}, {'from': 2, 'to': 4, 'kind': 'lift'},"
    "          {'from': 3, 'to': 4, 'kind': 'lift'}, {'from': 4, 'to': 5, 'oneway': true},"
    "          {'from': 1, 'to': 3, 'kind': 'stairs', 'tags': ['crew']}],"
    "'places': [{'id': 'a', 'name': 'Tom & <Jo>', 'category': 'food', 'x': 9, 'y': 1, 'access': [1]},"
    "           {'id': 'b', 'name': 'Roof', 'category': 'view', 'floor': '2', 'x': 0, 'y': 0, 'access': [5]}]";

/* Returns the notes. */
static char *export(const WfVenue *venue, const char *path)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GError) error = NULL;

  wf_format_export (wf_format_for_path (path), venue, &(WfExportOptions){ &(WfRequest){ 0 } }, path, notes,
                    &error);
  g_assert_no_error (error);
  return g_strjoinv ("\n", (GStrv) notes->pdata);
}

static WfVenue *
go_round (const WfVenue *venue, const char *path)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  g_free (export(venue, path));

  WfVenue *again = wf_format_import (NULL, path, &(WfImportOptions){ 0 }, notes, NULL, &error);

  g_assert_no_error (error);
  return again;
}

static char *
make_path (const char *name)
{
  g_autofree char *folder = wf_test_make_folder ();

  return g_build_filename (folder, name, NULL);
}

static void
assert_maps (GHashTable *map, WfId from, WfId to)
{
  gpointer known = NULL;

  if (g_hash_table_lookup_extended (map, GINT_TO_POINTER (from), NULL, &known))
    g_assert_cmpint (GPOINTER_TO_INT (known), ==, to);
  g_hash_table_insert (map, GINT_TO_POINTER (from), GINT_TO_POINTER (to));
}

/* The links of @again are named by their ids in @venue. */
static void
assert_same_network (const WfVenue *venue, const WfVenue *again)
{
  g_autoptr (GHashTable) there = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) back = g_hash_table_new (NULL, NULL);
  const WfRequest request = { 0 };
  guint n_links = 0;

  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK)
    n_links += link->from != link->to;
  g_assert_cmpuint (wf_venue_count (again, WF_ITEM_LINK), ==, n_links);
  WF_FOREACH (WfLink, copy, again, WF_ITEM_LINK) {
    const WfLink *link = wf_venue_get_link (venue, (WfId) g_ascii_strtoll (copy->name, NULL, 10));
    const gboolean is_turned =
        link->kind == WF_KIND_LIFT && !link->oneway &&
        wf_venue_get_floor_of (venue, link->from)->level != wf_venue_get_floor_of (again, copy->from)->level;
    const WfId ends[][2] = { { link->from, is_turned ? copy->to : copy->from },
                             { link->to, is_turned ? copy->from : copy->to } };

    g_assert_cmpint (copy->kind, ==, link->kind);
    g_assert_cmpint (copy->oneway, ==, link->oneway);
    g_assert_cmpint (wf_link_is_step_free (copy), ==, wf_link_is_step_free (link));
    g_assert_cmpint (wf_request_admits_link (&request, again, copy), ==,
                     wf_request_admits_link (&request, venue, link));
    for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
      g_assert_cmpfloat (wf_venue_get_floor_of (venue, ends[i][0])->level, ==,
                         wf_venue_get_floor_of (again, ends[i][1])->level);
      assert_maps (there, ends[i][0], ends[i][1]);
      assert_maps (back, ends[i][1], ends[i][0]);
    }
  }
}

static void
test_round_trips (void)
{
  g_autofree char *path = make_path ("awkward.osm");

  for (guint32 seed = 0; seed < N_VENUES; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);

    WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
      g_autofree char *name = wf_number_to_text (link->id);
      WfLink named = *link;

      named.name = name;
      wf_venue_put (venue, WF_ITEM_LINK, &named);
    }

    /* A place that is on no path would be tied to one, which splits a link. */
    WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
      if (place->access.n == 0 || wf_venue_get_degree (venue, place->access.ids[0]) == 0)
        wf_venue_remove (venue, WF_ITEM_PLACE, place->id);
    }
    if (wf_venue_count (venue, WF_ITEM_PLACE) == 0)
      continue;

    g_autoptr (WfVenue) again = go_round (venue, path);

    assert_same_network (venue, again);
    g_assert_cmpuint (wf_venue_count (again, WF_ITEM_PLACE), ==, wf_venue_count (venue, WF_ITEM_PLACE));
  }
}

static void
test_places_and_lifts (void)
{
  g_autofree char *path = make_path ("tower.osm.gz");
  g_autoptr (WfVenue) venue = wf_test_read_venue (tower);
  g_autoptr (WfVenue) again = go_round (venue, path);
  g_autoptr (WfTrip) up = wf_test_find_trip (again, NULL, "category:food>category:view");
  g_autoptr (WfTrip) down = wf_test_find_trip (again, NULL, "Roof>category:food");
  const WfPlace *cafe = wf_venue_get_place (again, wf_test_find (again, WF_ITEM_PLACE, "n-4"));
  g_autofree char *stored = NULL;

  g_assert_true (g_file_get_contents (path, &stored, NULL, NULL));
  g_assert_true (g_str_has_prefix (stored, "\x1f\x8b"));
  g_assert_cmpuint (wf_venue_count (again, WF_ITEM_LINK), ==, 6);
  g_assert_cmpfloat_with_epsilon (up->route->metres, 10 + 8 + 20, 0.05);
  g_assert_null (down->route);
  g_assert_cmpstr (cafe->name, ==, "Tom & <Jo>");
  g_assert_cmpstr (wf_venue_get_floor (again, cafe->floor)->name, ==, "Ground");
}

static void
test_notes (void)
{
  g_autofree char *path = make_path ("notes.osm");
  g_autoptr (WfVenue) placed = wf_test_read_venue (tower);
  g_autoptr (WfVenue) unplaced = wf_test_sketch ("0,0 10,0", "1-2{'name':'\\u0007'}", NULL);
  g_autofree char *few = export(placed, path);
  g_autofree char *more = export(unplaced, path);
  g_autofree char *xml = NULL;

  g_assert_null (strstr (few, "no origin"));
  g_assert_null (strstr (few, "closed"));
  g_assert_nonnull (strstr (more, "no origin"));
  g_assert_nonnull (strstr (more, "control characters"));
  g_assert_true (g_file_get_contents (path, &xml, NULL, NULL));
  g_assert_nonnull (strstr (xml, " upload=\"never\""));
}

static void
test_osmium (void)
{
  if (wf_test_skip_without ("osmium"))
    return;

  g_autofree char *path = make_path ("tower.osm.gz");
  g_autofree char *long_name = g_strnfill (2000, 'x');
  g_autoptr (WfVenue) venue = wf_test_read_venue (tower);
  WfPlace roof = *wf_venue_get_place (venue, wf_test_find (venue, WF_ITEM_PLACE, "b"));

  roof.name = long_name;
  wf_venue_put (venue, WF_ITEM_PLACE, &roof);
  g_free (export(venue, path));
  g_free (WF_TEST_RUN ("osmium", "check-refs", "--check-relations", path));

  g_autofree char *text = WF_TEST_RUN ("osmium", "cat", "-f", "opl,add_metadata=false", path);

  g_assert_nonnull (strstr (text, "n-1 Tlevel=0 x13.4 y52.5\n"));
  g_assert_nonnull (strstr (text, "n-2 Thighway=elevator,level=0;1;2 "));
  g_assert_nonnull (strstr (text, "Thighway=footway,level=2,oneway=yes,oneway:foot=yes Nn-2,n-3\n"));
  g_assert_nonnull (strstr (text, "Thighway=steps,incline=up,level=0;1,access=private Nn-1,n-2\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/osm-export/round-trips", test_round_trips);
  g_test_add_func ("/osm-export/places-and-lifts", test_places_and_lifts);
  g_test_add_func ("/osm-export/notes", test_notes);
  g_test_add_func ("/osm-export/osmium", test_osmium);
  return g_test_run ();
}
