#include <glib/gstdio.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "formats/io/wf-zip.h"
#include "formats/unmarked.h"
#include "formats/wf-formats.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-files.h"
#include "support/wf-test-program.h"
#include "support/wf-test-route.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"

#define PYTHON "/usr/bin/python3"
#define STOPS \
  "stop_id,location_type,parent_station,level_id,stop_lat,stop_lon,stop_name,platform_code,wheelchair_boarding\n"
#define PATHWAYS \
  "pathway_id,from_stop_id,to_stop_id,pathway_mode,is_bidirectional,length,traversal_time,stair_count\n"
#define LEVELS "level_id,level_index,level_name\nL0,-0,Street\nL1,-1,Hall\nL2,-2,Tracks\nT1,-1,Tunnel\n"

static const char two_stations[] = "\xef\xbb\xbf" STOPS "S,1,,,50,14,Náměstí,,\n"
                                   "E1,2,S,L0,50.0002,14,High Street,,\n"
                                   "E2,2,S,L0,50.0002,14.0003,High Street,,2\n"
                                   "X,2,S,L0,49.9998,14,,,\n"
                                   "\"H \",3,S,L1,50.0002,14\n"
                                   "G,3,S,L1,50,14\n"
                                   "P1,0,S,L2,50,14.0001,Náměstí,1,\n"
                                   "B1,4,P1,,50.0002,14\n"
                                   "B2,4,P1,,49.9999,14.0001\n"
                                   "P2,0,S,L2,50,14.0002,Náměstí,2,\n"
                                   "T,1,,,50.01,14,Tower,,2\n"
                                   "TE,2,T,L0,50.01,14,Tower Hill\n"
                                   "TP,0,T,T1,50.0101,14,Tower\n"
                                   "bus,,,,50.02,14,Bus Stop\n";
static const char their_pathways[] = PATHWAYS "lift1,E1,H ,5,1,,0\n"
                                              "lift2, H,B1,5,1\n"
                                              "stairs,E2,H,2,1,3\n"
                                              "gate,H,G,6,1,,7\n"
                                              "down,G,B2,4,0\n"
                                              "out,G,X,7,1\n"
                                              "tower,TE,TP,2,1\n";

static char *
put_feed (const char *stops, const char *pathways, const char *levels)
{
  char *folder = wf_test_make_folder ();

  g_free (wf_test_put_file (folder, "stops.txt", stops));
  if (pathways != NULL)
    g_free (wf_test_put_file (folder, "pathways.txt", pathways));
  if (levels != NULL)
    g_free (wf_test_put_file (folder, "levels.txt", levels));
  return folder;
}

/* The notes of the latest import or export, a line each, or its error. */
static char told[4096];

static void
keep_told (GPtrArray *notes, const GError *error)
{
  g_ptr_array_add (notes, NULL);

  g_autofree char *lines = g_strjoinv ("\n", (GStrv) notes->pdata);

  g_strlcpy (told, error != NULL ? error->message : lines, sizeof told);
}

#define assert_told(text) g_assert_cmpstr (strstr (told, (text)) != NULL ? (text) : told, ==, (text))

static WfVenue *
import (const char *path, const char *station)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  WfVenue *venue = wf_format_import (NULL, path, &(WfImportOptions){ NULL, station }, notes, NULL, &error);

  keep_told (notes, error);
  if (venue != NULL)
    wf_test_assert_valid (venue);
  return venue;
}

static WfVenue *
import_tables (const char *stops, const char *pathways, const char *levels, const char *station)
{
  g_autofree char *folder = put_feed (stops, pathways, levels);
  g_autofree char *path = g_build_filename (folder, "stops.txt", NULL);

  return import (path, station);
}

static gboolean export(const WfVenue *venue, const char *path)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const WfExportOptions options = { &(WfRequest){ WF_BY_TIME } };
  const gboolean saved = wf_format_export (wf_format_find ("gtfs"), venue, &options, path, notes, &error);

  keep_told (notes, error);
  return saved;
}

/* The node or link that has this id in the feed, or NULL. */
static const void *
find (const WfVenue *venue, WfItemType type, const char *id)
{
  g_autofree char *member = g_strdup_printf ("\"gtfs_id\": \"%s\"", id);

  WF_FOREACH (WfItem, item, venue, type) {
    const char *extra = type == WF_ITEM_NODE ? item->node.extra : item->link.extra;

    if (extra != NULL && strstr (extra, member) != NULL)
      return item;
  }
  return NULL;
}

static const WfNode *
get_node (const WfVenue *venue, const char *id)
{
  const WfNode *node = find (venue, WF_ITEM_NODE, id);

  g_assert_nonnull (node);
  return node;
}

static const WfLink *
get_link (const WfVenue *venue, const char *id)
{
  const WfLink *link = find (venue, WF_ITEM_LINK, id);

  g_assert_nonnull (link);
  return link;
}

static const WfPlace *
get_place (const WfVenue *venue, const char *id)
{
  return wf_venue_get_place (venue, wf_test_find (venue, WF_ITEM_PLACE, id));
}

static double
level_of (const WfVenue *venue, const char *id)
{
  return wf_venue_get_floor (venue, get_node (venue, id)->floor)->level;
}

static double
distance (const WfVenue *venue, const char *a, const char *b)
{
  return wf_point_distance (get_node (venue, a)->at, get_node (venue, b)->at);
}

static void
test_one_station (void)
{
  g_autoptr (WfVenue) venue = import_tables (two_stations, their_pathways, LEVELS, "namesti");
  g_autoptr (GArray) floors = wf_venue_list (venue, WF_ITEM_FLOOR);

  assert_told ("Read 7 nodes, 7 links and 4 places on 3 floors.");
  assert_told ("no pathway reaches: 1, such as P2.");
  g_assert_cmpstr (wf_venue_get_header (venue)->name, ==, "Náměstí");
  g_assert_cmpfloat_with_epsilon (wf_venue_get_header (venue)->origin.lat, 50, 1e-3);
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_FLOOR, *WF_ARRAY_DATA (WfId, floors)), ==,
                   "'id': '-2', 'name': 'Tracks', 'level': -2, 'scale': 1");
  g_assert_cmpstr (wf_venue_get_floor (venue, WF_ARRAY_LAST (WfId, floors))->text_id, ==, "0");

  g_assert_cmpstr (get_place (venue, "E2")->name, ==, "High Street (2)");
  g_assert_false (get_place (venue, "E2")->step_free);
  g_assert_cmpstr (get_place (venue, "X")->category, ==, "exit");
  g_assert_cmpstr (get_place (venue, "P1")->name, ==, "Platform 1");
  g_assert_cmpuint (get_place (venue, "P1")->access.n, ==, 2);

  g_assert_cmpfloat (get_link (venue, "stairs")->length_m, ==, 5);
  g_assert_cmpfloat (get_link (venue, "gate")->seconds, ==, 7);
  g_assert_cmpstr (get_link (venue, "gate")->tags[0], ==, "fare-gate");
  g_assert_true (get_link (venue, "out")->oneway);
  g_assert_cmpint (get_link (venue, "down")->kind, ==, WF_KIND_ESCALATOR);
  g_assert_cmpfloat_with_epsilon (get_link (venue, "down")->length_m, 13.8, 0.1);

  /* Eight metres, and one wait. */
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, &(WfRequest){ .step_free = TRUE }, "E1>P1");

  g_assert_cmpfloat (trip->route->seconds, ==, 38);
}

static void
test_all_stations (void)
{
  g_autofree char *folder = put_feed (two_stations, their_pathways, LEVELS);
  g_autofree char *agency = wf_test_put_file (folder, "agency.txt", "agency_name\nMetro\nBus\nMetro\n");
  g_autoptr (WfVenue) venue = import (agency, NULL);
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  g_autoptr (GArray) parts = wf_format_find ("gtfs")->list_parts (folder, nothing, &(WfImportOptions){ 0 });

  assert_told ("2 stations");
  assert_told ("without pathways: 1, such as Bus Stop.");
  g_assert_cmpstr (wf_venue_get_header (venue)->attribution, ==, "Metro, Bus");
  g_assert_cmpstr (wf_venue_get_floor (venue, get_node (venue, "TP")->floor)->name, ==, "Level -1");
  g_assert_cmpstr (get_place (venue, "P1")->name, ==, "Náměstí, Platform 1");
  g_assert_cmpstr (get_place (venue, "TE")->name, ==, "Tower Hill");
  g_assert_false (get_place (venue, "TE")->step_free);
  g_assert_cmpuint (parts->len, ==, 2);
  g_assert_cmpstr (g_array_index (parts, WfImportPart, 1).id, ==, "T");
  g_assert_cmpstr (g_array_index (parts, WfImportPart, 1).name, ==, "Tower");
}

static void
test_choosing (void)
{
  g_autofree char *stops =
      g_strconcat (two_stations, "U,1,,,50,14,TOWER\nU1,2,U\nU2,0,U\nV,1,,,50,14,Vale\n", NULL);
  g_autofree char *pathways = g_strconcat (their_pathways, "u,U1,U2,1,1\nbridge,U1,TE,1,1\n", NULL);
  g_autofree char *folder = put_feed (stops, pathways, LEVELS);
  g_autoptr (WfVenue) venue = import (folder, "U");

  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_NODE), ==, 2);
  assert_told ("leave the station: 1, such as bridge.");
  g_assert_null (import (folder, "tower"));
  assert_told ("choose one by its id: “Tower” (T), “TOWER” (U)");
  g_assert_null (import (folder, "Namsti"));
  assert_told ("the closest names are “Náměstí” (S), ");
  g_assert_null (import (folder, "vale"));
  assert_told ("no pathways for the station “vale”");
}

static void
test_namesakes (void)
{
  g_autoptr (WfVenue) venue = import_tables (
      STOPS
      "a,0,,L1,,,Docks\nb,0,,L2,,,Docks\nc,2,,L0,,,Gate\nd,2,,L0,,,gate\ne,2,,L0,,,Gate (1)\nf,0,,L0,,,Bay 12,1\n",
      PATHWAYS "1,a,b,2,1\n2,c,d,1,1\n3,e,f,1,1\n", LEVELS, NULL);

  g_assert_cmpstr (get_place (venue, "b")->name, ==, "Docks (Tracks)");
  g_assert_cmpstr (get_place (venue, "c")->name, ==, "Gate (2)");
  g_assert_cmpstr (get_place (venue, "d")->name, ==, "gate (3)");
  g_assert_cmpstr (get_place (venue, "f")->name, ==, "Bay 12, Platform 1");
}

static void
test_no_coordinates (void)
{
  g_autoptr (WfVenue) venue = import_tables (
      STOPS "S,1,,,50,14\na,2,S,L0,50,14\nb,2,S,L0,50.0009,14\nquarter,3,S,L0,0,0\ntwin,3,S,L0\n"
            "end1,3,S,L0\nend2,3,S,L0\nbelow,3,S,L1\nlost1,3,S,L2\nlost2,3,S,L2\n",
      PATHWAYS "1,a,quarter,1,1,25\n2,quarter,b,1,1,75\n3,a,twin,1,1,25\n4,twin,b,1,1,75\n"
               "5,b,end1,1,1,10\n6,b,end2,1,1\n7,b,below,5,1\n8,lost1,lost2,1,1,6\n",
      LEVELS, NULL);

  assert_told ("7 stops have no coordinates");
  assert_told ("2 pathways have neither");
  g_assert_cmpfloat_with_epsilon (distance (venue, "a", "quarter"), 25, 0.1);
  g_assert_cmpfloat_with_epsilon (distance (venue, "b", "quarter"), 75, 0.2);
  g_assert_cmpfloat_with_epsilon (distance (venue, "twin", "quarter"), 2, 0.1);
  g_assert_cmpfloat_with_epsilon (distance (venue, "b", "end1"), 10, 0.1);
  g_assert_cmpfloat (distance (venue, "end1", "end2"), >, 5);
  g_assert_cmpfloat (distance (venue, "b", "below"), ==, 0);
  g_assert_cmpfloat (distance (venue, "a", "lost1"), ==, 0);
  g_assert_cmpfloat_with_epsilon (distance (venue, "lost1", "lost2"), 6, 0.1);
}

static void
test_no_levels (void)
{
  g_autoptr (WfVenue) venue = import_tables (
      STOPS "hall,3\ndoor,2\nlobby,3\ntrack,0\nbridge,3\nstep,3\n",
      PATHWAYS
      "1,lobby,door,1,1\n2,hall,lobby,5,1\n3,hall,track,4,0\n4,bridge,lobby,2,1,,,-30\n5,hall,step,2,1,,,3\n",
      NULL, NULL);

  assert_told ("6 stops have no level");
  g_assert_true (isnan (wf_venue_get_header (venue)->origin.lat));
  g_assert_cmpfloat (level_of (venue, "lobby"), ==, 0);
  g_assert_cmpfloat (level_of (venue, "hall"), ==, -1);
  g_assert_cmpfloat (level_of (venue, "step"), ==, -1);
  g_assert_cmpfloat (level_of (venue, "track"), ==, -2);
  g_assert_cmpfloat (level_of (venue, "bridge"), ==, 2);
}

static void
test_lifts (void)
{
  g_autoptr (WfVenue) venue =
      import_tables (STOPS "a,2,,L0,50,14\nb,3,,L1,50,14\nc,0,,L2,50,14\n"
                           "d,2,,L0,50.001,14\ne,3,,L1,50.001,14\nfar,0,,L2,50.0012,14\n",
                     PATHWAYS "1,a,b,5,1,,20\n2,b,c,5,1,,25\n3,d,e,5,1\n4,e,far,5,1\n", LEVELS, NULL);
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "a>c");

  assert_told ("Added 1 link,");
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_LINK, 5), ==,
                   "'id': 5, 'from': 1, 'to': 5, 'kind': 'lift', 'length': 8, 'seconds': 45, "
                   "'properties': {'gtfs': {'added': true}}");
  g_assert_cmpfloat (trip->route->seconds, ==, 45);
}

static void
test_bad_rows (void)
{
  g_autoptr (WfVenue) venue =
      import_tables (STOPS "a,2,b,L9,91,14\nb,4,a\na,3\nc,9\n,3\n",
                     PATHWAYS "1,a,b,1,1,-4,1e99\n2,a,z,1,1\n3,a,b,8,1\n4,a,b,1,\n5,a,a,1,1\n", LEVELS, NULL);

  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2");
  assert_told ("levels.txt lacks: 1, such as “L9” on line 2 of stops.txt.");
  assert_told ("range: 3, such as “91” on line 2 of stops.txt.");
  assert_told ("repeat an id: 1, such as “a” on line 4");
  assert_told ("location_type: 1");
  assert_told ("without an id: 1, such as line 6");
  assert_told ("stops.txt lacks: 1, such as “z” on line 3 of pathways.txt.");
  assert_told ("pathway_mode: 1");
  assert_told ("neither 0 nor 1: 1");
  assert_told ("to itself: 1");
}

static void
test_refusals (void)
{
  g_autofree char *folder = put_feed (two_stations, NULL, NULL);

  g_assert_null (import (folder, NULL));
  assert_told ("the feed has no pathways.txt");
  g_free (wf_test_put_file (folder, "pathways.txt", "from,to\nE1,H\n"));
  g_assert_null (import (folder, NULL));
  assert_told ("pathways.txt: line 1: the headings must include from_stop_id, ");
  g_free (wf_test_put_file (folder, "pathways.txt", PATHWAYS "1,E1,H,1,1\n2,\"E1\n"));
  g_assert_null (import (folder, NULL));
  assert_told ("pathways.txt: line 3: a quotation mark");
}

static void
test_cancel (void)
{
  g_autofree char *folder = put_feed (two_stations, their_pathways, LEVELS);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      wf_format_import (NULL, folder, &(WfImportOptions){ 0 }, notes, &(WfProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_zip (void)
{
  static const char *const names[] = { "a/old/stops.txt", "a/stops.txt", "pathways.txt", "a/pathways.txt" };
  static const char *const wanted[] = { "stops.txt", "pathways.txt", NULL };
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "feed.zip", NULL);
  g_autoptr (GString) stops = g_string_new (two_stations);
  g_autoptr (GString) pathways = g_string_new (their_pathways);
  g_autoptr (GString) decoy = g_string_new ("decoy");
  g_autoptr (GString) packed = g_string_new (NULL);
  GString *contents[] = { decoy, stops, decoy, pathways };
  GBytes *unpacked[2] = { 0 };
  g_autoptr (GError) error = NULL;

  wf_zip_pack (packed, names, &(GPtrArray){ (gpointer *) contents, G_N_ELEMENTS (contents) });
  g_assert_true (g_file_set_contents (path, packed->str, (gssize) packed->len, NULL));

  g_autoptr (WfVenue) venue = import (path, NULL);
  g_autoptr (GBytes) zip = g_bytes_new (packed->str, packed->len);

  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_NODE), ==, 9);
  g_assert_false (wf_zip_extract (zip, "a/", wanted, unpacked, stops->len + pathways->len - 1, NULL, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_TOO_LARGE);
  g_bytes_unref (unpacked[0]);

  g_assert_true (g_file_set_contents (path, packed->str, 100, NULL));
  g_assert_null (import (path, NULL));
  assert_told ("the zip archive cannot be read");
}

static const char small_station[] =
    "'name': 'Quay', 'origin': {'lat': 50, 'lon': 14},"
    "'floors': [{'id': 'B', 'level': -1, 'scale': 0.5}, {'id': 'G', 'name': 'Street', 'scale': 0.5}],"
    "'nodes': [{'id': 1, 'floor': 'G', 'x': 0, 'y': 0}, {'id': 2, 'x': 0, 'y': 0}, {'id': 3, 'x': 20, 'y': 0},"
    "          {'id': 4, 'x': 20, 'y': 20, 'properties': {'gtfs_id': 'door'}}],"
    "'links': [{'id': 1, 'from': 1, 'to': 2, 'kind': 'stairs', 'length': 5, 'width': 0.9},"
    "          {'id': 2, 'from': 2, 'to': 3, 'oneway': true, 'seconds': 0, 'tags': ['exit-gate'], 'step_free': false},"
    "          {'id': 3, 'from': 4, 'to': 1, 'kind': 'ramp', 'properties': {'signposted_as': 'Out, east'}}],"
    "'places': [{'id': 'stall', 'name': 'Stall', 'x': 0, 'y': 0, 'access': [1]},"
    "           {'id': 'door', 'name': '=Door', 'category': 'entrance', 'x': 0, 'y': 0, 'access': [1], 'step_free': false},"
    "           {'id': 'track', 'name': 'Track \\'A\\'', 'category': 'transit', 'x': 10, 'y': 0, 'access': [2, 3]},"
    "           {'id': 'wc', 'name': 'Toilet', 'category': 'toilet', 'x': 20, 'y': 20, 'access': [4]}]";

static void
test_export (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (small_station);
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *feed = g_build_filename (folder, "feed", NULL);
  g_autofree char *pathways = g_build_filename (feed, "pathways.txt", NULL);

  g_assert_true (export(venue, feed));
  assert_told ("Wrote stops.txt, pathways.txt and levels.txt.");
  assert_told ("1 place, “Stall”, lost an entrance or was left out");
  assert_told ("1 link is marked as not step-free");
  g_assert_null (strstr (told, "origin"));
  assert_table_holds (
      pathways,
      "pathway_id,from_stop_id,to_stop_id,pathway_mode,is_bidirectional,length,traversal_time,stair_count,"
      "max_slope,min_width,signposted_as,reversed_signposted_as\n"
      "link1,door,node2,2,1,3,,-15,,0.9,,\n"
      "link2,node2,node3,7,0,10,1,1,,,,\n"
      "link3,node4,door,1,1,47.83,,,0.084,,\"Out, east\",\n");

  g_autoptr (WfVenue) again = import (feed, "Quay");

  g_assert_cmpstr (get_place (again, "door")->name, ==, "=Door");
  g_assert_false (get_place (again, "door")->step_free);
  g_assert_cmpstr (get_place (again, "track")->name, ==, "Track \"A\"");
  g_assert_cmpuint (get_place (again, "track")->access.n, ==, 2);
  g_assert_cmpstr (get_place (again, "wc")->category, ==, "toilet");
  g_assert_cmpfloat (get_link (again, "link3")->length_m, ==, 48);
  g_assert_cmpfloat_with_epsilon (distance (again, "node3", "node4"), 10, 0.02);
}

static void
test_no_origin (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 30,40", "1-2", NULL);
  g_autofree char *folder = wf_test_make_folder ();

  g_assert_true (export(venue, folder));
  assert_told ("no origin");
  assert_told ("needs an entrance and a platform");

  g_autoptr (WfVenue) again = import (folder, NULL);

  g_assert_cmpfloat_with_epsilon (distance (again, "node1", "node2"), 50, 0.02);
}

static void
test_targets (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (small_station);
  g_autofree char *folder = put_feed ("old", "old", "locked");
  g_autofree char *stops = g_build_filename (folder, "stops.txt", NULL);
  g_autofree char *levels = g_build_filename (folder, "levels.txt", NULL);
  g_autofree char *deep = g_build_filename (folder, "no", "such", NULL);
  const WfFormat *gtfs = wf_format_find ("gtfs");
  g_auto (GStrv) paths = wf_format_list_paths (gtfs, "out/");

  g_assert_true (wf_format_for_path (folder) == gtfs);
  g_assert_true (wf_format_for_path ("new/") == gtfs);
  g_assert_true (wf_format_for_path ("feed.ZIP") == gtfs);
  g_assert_cmpstrv (paths, ((const char *[]){ "out/stops.txt", "out/pathways.txt", "out/levels.txt", NULL }));

  g_assert_false (export(venue, stops));
  assert_told ("this is not a folder");
  g_assert_false (export(venue, deep));
  assert_told ("the folder cannot be made");
  g_assert_cmpint (g_chmod (levels, 0444), ==, 0);
  g_assert_false (export(venue, folder));
  assert_told ("read-only");
  g_free (wf_test_put_file (folder, "stop_times.txt", ""));
  g_assert_false (export(venue, folder));
  assert_told ("holds a whole feed");
  wf_test_assert_file_holds (stops, "old");
  wf_test_assert_folder_holds (folder, "levels.txt pathways.txt stop_times.txt stops.txt");
}

static void
test_python_reads_zip (void)
{
  static const char script[] =
      "import csv, io, sys, zipfile\n"
      "feed = zipfile.ZipFile(sys.argv[1])\n"
      "read = lambda name: list(csv.DictReader(io.TextIOWrapper(feed.open(name), 'utf-8'), strict=True))\n"
      "stops = {stop['stop_id']: stop for stop in read('stops.txt')}\n"
      "levels = {level['level_id']: level['level_index'] for level in read('levels.txt')}\n"
      "for stop in stops.values():\n"
      "    parent = stops[stop['parent_station']]['location_type'] if stop['parent_station'] else '-'\n"
      "    print(stop['location_type'], parent, levels.get(stop['level_id']), stop['stop_name'], end='|')\n"
      "print(len(read('pathways.txt')), stops['door']['stop_lat'], stops['node3']['stop_lon'][:9])\n";
  g_autoptr (WfVenue) venue = wf_test_read_venue (small_station);
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "feed.zip", NULL);
  g_autofree char *output = NULL;

  if (wf_test_skip_without (PYTHON))
    return;
  g_assert_true (export(venue, path));
  output = WF_TEST_RUN (PYTHON, "-c", script, path);
  g_assert_cmpstr (
      output, ==,
      "1 - None Quay|2 1 0 =Door|0 1 -1 Track \"A\"|4 0 -1 |4 0 -1 |3 1 -1 Toilet|3 50.00000000 14.000139\n");
}

/* Two ends are one node afterwards if, and only if, they were before. */
static void
assert_same_node (GHashTable *forwards, GHashTable *backwards, WfId before, WfId after)
{
  gpointer old = GUINT_TO_POINTER ((guint) before + 1);
  gpointer new = GUINT_TO_POINTER ((guint) after + 1);

  if (g_hash_table_contains (forwards, old) || g_hash_table_contains (backwards, new))
    g_assert_true (g_hash_table_lookup (forwards, old) == new);
  g_hash_table_insert (forwards, old, new);
  g_hash_table_add (backwards, new);
}

static void
test_round_trips (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "feed.zip", NULL);
  guint n_compared = 0;

  for (guint32 seed = 0; seed < 100; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
    g_autoptr (GHashTable) forwards = g_hash_table_new (NULL, NULL);
    g_autoptr (GHashTable) backwards = g_hash_table_new (NULL, NULL);
    WfHeader header = *wf_venue_get_header (venue);

    header.avoid = NULL;
    wf_venue_put (venue, WF_ITEM_HEADER, &header);
    g_assert_true (export(venue, path));

    g_autoptr (WfVenue) again = import (path, NULL);

    WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
      g_autofree char *id = g_strdup_printf ("link%d", link->id);

      if (link->from == link->to)
        continue;

      const WfLink *copy = get_link (again, id);

      g_assert_cmpint (copy->kind, ==,
                       wf_link_takes_junctions (link) && !wf_link_is_step_free (link) ? WF_KIND_STAIRS
                                                                                      : link->kind);
      g_assert_cmpint (wf_link_is_step_free (copy), ==,
                       wf_link_is_step_free (link) && link->kind < WF_KIND_STAIRS);
      g_assert_cmpint (copy->oneway, ==, link->oneway);
      assert_same_node (forwards, backwards, link->from, copy->from);
      assert_same_node (forwards, backwards, link->to, copy->to);
      n_compared++;
    }
  }
  g_assert_cmpuint (n_compared, >, 500);
}

static void
test_prague (void)
{
  if (g_getenv ("WF_CASES") == NULL) {
    g_test_skip ("WF_CASES is not set");
    return;
  }

  g_autofree char *path = g_build_filename (g_getenv ("WF_CASES"), "import", "prague-gtfs", NULL);
  g_autoptr (WfVenue) venue = import (path, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (WfTrip) trip =
      wf_test_find_trip (venue, &(WfRequest){ .step_free = TRUE }, "U1072S1E21>U1072Z121P");

  assert_told ("45 stations");
  g_assert_null (strstr (told, "Skipped pathways"));
  g_assert_nonnull (trip->route);
  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE)
    g_assert_true (g_hash_table_add (names, (gpointer) place->name));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/gtfs/one-station", test_one_station);
  g_test_add_func ("/gtfs/all-stations", test_all_stations);
  g_test_add_func ("/gtfs/choosing", test_choosing);
  g_test_add_func ("/gtfs/namesakes", test_namesakes);
  g_test_add_func ("/gtfs/no-coordinates", test_no_coordinates);
  g_test_add_func ("/gtfs/no-levels", test_no_levels);
  g_test_add_func ("/gtfs/lifts", test_lifts);
  g_test_add_func ("/gtfs/bad-rows", test_bad_rows);
  g_test_add_func ("/gtfs/refusals", test_refusals);
  g_test_add_func ("/gtfs/cancel", test_cancel);
  g_test_add_func ("/gtfs/zip", test_zip);
  g_test_add_func ("/gtfs/export", test_export);
  g_test_add_func ("/gtfs/no-origin", test_no_origin);
  g_test_add_func ("/gtfs/targets", test_targets);
  g_test_add_func ("/gtfs/python-reads-zip", test_python_reads_zip);
  g_test_add_func ("/gtfs/round-trips", test_round_trips);
  g_test_add_func ("/gtfs/prague", test_prague);
  return g_test_run ();
}
