#include "base/wf-array.h"
#include "base/wf-error.h"
#include "formats/unrecorded.h"
#include "formats/wf-formats.h"
#include "route/graph/wf-cost.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-dijkstra.h"
#include "support/wf-test-files.h"
#include "support/wf-test-program.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/model/wf-floor.h"

#define N_VENUES 200

#define FEATURE(type, coordinates, properties)                                                               \
  "{'type':'Feature','properties':{" properties "},'geometry':{'type':'" type "','coordinates':" coordinates \
  "}}"
#define LINE(coordinates, properties) FEATURE ("LineString", "[" coordinates "]", properties)
#define POINT(coordinates, properties) FEATURE ("Point", coordinates, properties)
#define COLLECTION(features) "{'type':'FeatureCollection','features':[" features "]}"

/* On the equator, 11.13 m apart from west to east and 11.06 m from south to north. */
#define A "[10,0]"
#define B "[10.0001,0]"
#define C "[10.0002,0]"
#define D "[10.0001,0.0001]"

#define PLACED                                                                                                 \
  "'name':'Hall','origin':{'lat':48,'lon':11},'floors':[{'id':'G','scale':0.5,'picture':{'path':'a.png'}}],"   \
  "'nodes':[{'id':7,'x':0,'y':0},{'id':9,'x':200,'y':-100}],'links':[{'id':4,'from':7,'to':9,'kind':'ramp'}]," \
  "'places':[{'id':'007','name':'Café \\'A\\'','x':0,'y':0,'access':[7],'properties':{'seats':4}}],"          \
  "'areas':[{'id':'yard','outline':[[0,0],[0,10],[10,10]],'access':[7]}]"

static char *notes; /* Of the latest import or export. */

static void
keep_notes (GPtrArray *sentences)
{
  g_ptr_array_add (sentences, NULL);
  g_free (notes);
  notes = g_strjoinv ("\n", (GStrv) sentences->pdata);
}

static void
assert_holds (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
}

static WfVenue *
try_text (const char *text, const WfVenue *into, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  WfVenue *venue = wf_format_read (wf_format_find ("geojson"), NULL, bytes, &(WfImportOptions){ into },
                                   sentences, NULL, error);

  keep_notes (sentences);
  return venue;
}

static WfVenue *
import_text (const char *text, const WfVenue *into)
{
  g_autoptr (GError) error = NULL;
  WfVenue *venue = try_text (text, into, &error);

  g_assert_no_error (error);
  wf_test_assert_valid (venue);
  return venue;
}

static WfVenue *
import_file (const char *path, const WfVenue *into)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  WfVenue *venue = wf_format_import (NULL, path, &(WfImportOptions){ into }, sentences, NULL, &error);

  g_assert_no_error (error);
  keep_notes (sentences);
  return venue;
}

static char *
export_to_file (const WfVenue *venue, const char *format)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  char *path = g_build_filename (folder, "out", NULL);

  wf_format_export (wf_format_find (format), venue, &(WfExportOptions){ &(WfRequest){ WF_BY_TIME } }, path,
                    sentences, &error);
  g_assert_no_error (error);
  keep_notes (sentences);
  return path;
}

/* NULL, with the test skipped, if the program is missing. */
static char *
run (WfTexts command)
{
  return wf_test_skip_without (command[0]) ? NULL : wf_test_run (command);
}

#define RUN(...) run ((const char *const[]){ __VA_ARGS__, NULL })

static const WfLink *
get_link (const WfVenue *venue, guint index)
{
  g_autoptr (GArray) ids = wf_venue_list (venue, WF_ITEM_LINK);

  g_assert_cmpuint (index, <, ids->len);
  return wf_venue_get_link (venue, g_array_index (ids, WfId, index));
}

static double
get_metres (const WfVenue *venue, guint index)
{
  return wf_link_get_cost (venue, get_link (venue, index), WF_BY_DISTANCE).metres;
}

static double
get_cost (const WfVenue *venue, const WfRequest *request, WfId from, WfId to)
{
  g_autoptr (GArray) starts = WF_ARRAY_NEW (WfTerminal);
  g_autoptr (GArray) ends = WF_ARRAY_NEW (WfTerminal);

  g_array_append_vals (starts, (WfTerminal[]){ wf_terminal_at_node (from) }, 1);
  g_array_append_vals (ends, (WfTerminal[]){ wf_terminal_at_node (to) }, 1);

  g_auto (WfTestAnswer) answer = wf_test_dijkstra (venue, request, starts, ends);

  return answer.cost;
}

/* Not pictures, nor areas, whose outlines may come back the other way round. */
static char *
write_what_returns (const WfVenue *venue)
{
  g_autoptr (WfVenue) bare = wf_venue_snapshot (venue);

  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    WfFloor changed = *floor;

    changed.picture.path = NULL;
    wf_venue_put (bare, WF_ITEM_FLOOR, &changed);
  }

  char *file = write_unrecorded (bare);
  char *areas = strstr (file, "\n  \"areas\"");

  if (areas != NULL)
    *areas = '\0';
  return file;
}

static void
test_round_trip (void)
{
  guint n_routes = 0;

  for (guint32 seed = 0; seed < N_VENUES; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);
    WfHeader header = *wf_venue_get_header (venue);

    header.name = "Awkward";
    header.origin = wf_default_header.origin;
    if (seed % 2 == 0)
      header.origin = (WfOrigin){ g_rand_double_range (rand, -89, 89), seed % 4 == 0 ? 180 : -3.5 };
    wf_venue_put (venue, WF_ITEM_HEADER, &header);

    g_autofree char *path = export_to_file (venue, "geojson");

    g_assert_cmpint (strstr (notes, "local metres") != NULL, ==, seed % 2);

    g_autoptr (WfVenue) again = import_file (path, NULL);
    g_autofree char *before = write_what_returns (venue);
    g_autofree char *after = write_what_returns (again);

    g_assert_cmpstr (after, ==, before);
    g_assert_cmpuint (wf_venue_count (again, WF_ITEM_AREA), ==, wf_venue_count (venue, WF_ITEM_AREA));
    for (int i = 0; i < 20; i++) {
      const WfRequest request = wf_test_make_request (rand);
      const WfId from = wf_test_pick (rand, venue, WF_ITEM_NODE);
      const WfId to = wf_test_pick (rand, venue, WF_ITEM_NODE);
      const double cost = get_cost (venue, &request, from, to);

      g_assert_cmpfloat (get_cost (again, &request, from, to), ==, cost);
      n_routes += isfinite (cost) && cost > 0;
    }
  }
  g_assert_cmpuint (n_routes, >, N_VENUES);
}

static void
test_gdal (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (PLACED);
  g_autofree char *path = export_to_file (venue, "geojson");
  g_autofree char *copy = g_strconcat (path, "-copy.geojson", NULL);
  g_autofree char *info = RUN ("ogrinfo", "-ro", "-al", path);

  g_assert_cmpstr (notes, ==, "Background pictures were left out.");
  if (info == NULL)
    return;
  assert_holds (info, "Feature Count: 5");
  assert_holds (info, "LINESTRING (11 48,11.00134");
  assert_holds (info, " 48.00044");
  assert_holds (info, "name (String) = Café \"A\"");

  /* Without the marker, and with fewer decimals. */
  g_free (RUN ("ogr2ogr", "-noNativeData", "-lco", "RFC7946=YES", copy, path));

  g_autoptr (WfVenue) again = import_file (copy, NULL);

  g_assert_cmpstr (wf_test_show_links (again), ==, "7-9");
  g_assert_cmpfloat_with_epsilon (get_metres (again, 0), get_metres (venue, 0), 0.02);
  assert_holds (wf_test_show (again, WF_ITEM_PLACE, wf_test_find (again, WF_ITEM_PLACE, "007")),
                "'access': [7], 'properties': {'seats': 4}");
}

static void
test_edited (void)
{
  /* clang-format off */
  g_autoptr (WfVenue) venue = import_text (COLLECTION (
      POINT ("[0,0]", "'wayfinder':'node','node_id':5,'x':0,'y':0,'local_metres':true") ","
      POINT ("[30,0]", "'wayfinder':'node','node_id':6,'x':100,'y':0") ","
      LINE ("[0,0],[10,0],[30,0]", "'wayfinder':'link','from':5,'to':6,'fixed_length':6") ","
      LINE ("[30,0],[30,4]", "")), NULL);
  /* clang-format on */

  g_assert_cmpstr (wf_test_show_links (venue), ==, "5-7 7-6 6-8");
  g_assert_cmpfloat (wf_venue_get_node (venue, 6)->at.x, ==, 300);
  wf_test_assert_close (get_metres (venue, 0), 2.0);
  wf_test_assert_close (get_metres (venue, 1), 4.0);
}

static void
test_joins (void)
{
  /* clang-format off */
  g_autoptr (WfVenue) venue = import_text (COLLECTION (
      LINE (A "," B "," B "," C, "") ","
      FEATURE ("MultiLineString", "[[" B "," D "],[" D "," C "]]", "'level':'0','ONEWAY':-1") ","
      LINE (A "," B, "'floor':'B1'") ","
      LINE (A "," A, "") ","
      LINE ("[0,0],[0,0.001]", "") ","
      "{'type':'Feature','geometry':null}"), NULL);
  /* clang-format on */

  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 2-3 4>2 3>4 5-6");
  g_assert_cmpfloat_with_epsilon (get_metres (venue, 0), 11.132, 0.002);
  g_assert_cmpfloat (wf_venue_get_node (venue, 4)->at.y, <, wf_venue_get_node (venue, 2)->at.y);
  g_assert_cmpfloat (wf_venue_get_first_floor (venue)->level, ==, -1);
  assert_holds (notes, "lines of no length: 1, such as feature 4");
  assert_holds (notes, "far from the rest: 1, such as feature 5");
  assert_holds (notes, "no points, lines or polygons: 1, such as feature 6");
}

static void
test_link_properties (void)
{
  static const struct {
    const char *properties;
    WfKind kind;
    gboolean oneway, step_free;
  } cases[] = {
    { "'highway':'steps'", WF_KIND_STAIRS, FALSE, FALSE },
    { "'highway':'steps','conveying':'forward'", WF_KIND_ESCALATOR, TRUE, FALSE },
    { "'Stairs':true,'wheelchair':'yes'", WF_KIND_STAIRS, FALSE, TRUE },
    { "'step_count':12", WF_KIND_STAIRS, FALSE, FALSE },
    { "'steps':0,'one_way':'Y'", WF_KIND_WALK, TRUE, TRUE },
    { "'kind':'','type':'Elevator'", WF_KIND_LIFT, FALSE, TRUE },
    { "'oneway':'yes','oneway:foot':'no','accessible':false", WF_KIND_WALK, FALSE, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strdup_printf (LINE (A "," B, "%s"), cases[i].properties);
    g_autoptr (WfVenue) venue = import_text (text, NULL);

    g_assert_cmpint (get_link (venue, 0)->kind, ==, cases[i].kind);
    g_assert_cmpint (get_link (venue, 0)->oneway, ==, cases[i].oneway);
    g_assert_cmpint (wf_link_is_step_free (get_link (venue, 0)), ==, cases[i].step_free);
  }
}

static void
test_between_levels (void)
{
  /* clang-format off */
  g_autoptr (WfVenue) venue = import_text (COLLECTION (
      LINE (C "," B, "'highway':'steps','level':'0;1'") ","
      POINT (A, "'highway':'elevator','level':'0-2'") ","
      LINE (A "," B, "'level':0") ","
      LINE (A "," D "," C, "'level':1")), NULL);
  /* clang-format on */

  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 3-4 4-5 5-2 1-3");
  g_assert_cmpfloat (wf_venue_get_floor_of (venue, 5)->level, ==, 1);
  g_assert_cmpfloat_with_epsilon (get_metres (venue, 3), hypot (11.132, 4), 0.002);
  g_assert_cmpint (get_link (venue, 4)->kind, ==, WF_KIND_LIFT);
  g_assert_cmpfloat (get_metres (venue, 4), ==, 4);
}

static void
test_places (void)
{
  /* clang-format off */
  g_autoptr (WfVenue) venue = import_text (COLLECTION (
      POINT (D, "'id':12345678901234567890,'Title':'Café','amenity':'cafe','wheelchair':'no','floor':2") ","
      POINT (A, "'id':12345678901234567890,'name':{'de':'Tor'}") ","
      POINT (C, "") ","
      FEATURE ("Polygon", "[[" C ",[10.0003,0],[10.0003,0.0001]," C "]]", "'id':'hall','name':'Hall'") ","
      FEATURE ("Polygon", "[[" A "," B "," D "," A "]]", "") ","
      LINE (A "," C, "")), NULL);
  /* clang-format on */
  const WfPlace *cafe = wf_venue_find (venue, WF_ITEM_PLACE, "12345678901234567890");
  const WfPlace *hall = wf_venue_find (venue, WF_ITEM_PLACE, "hall");
  const WfPlace *gate = wf_venue_find (venue, WF_ITEM_PLACE, "feature-2-1");

  assert_holds (notes, "3 places on 1 floor");
  assert_holds (notes, "polygons with no name: 1");
  g_assert_cmpstr (cafe->name, ==, "Café");
  g_assert_cmpstr (cafe->category, ==, "cafe");
  g_assert_false (cafe->step_free);
  g_assert_cmpuint (cafe->access.n, ==, 1);
  g_assert_cmpstr (gate->name, ==, "Tor");
  g_assert_cmpint (hall->access.ids[0], ==, 2);
  g_assert_cmpfloat_with_epsilon (hall->at.x - wf_venue_get_node (venue, 2)->at.x, 111.32 * 2 / 3, 0.02);
}

static void
test_into (void)
{
  g_autoptr (WfVenue) paths = import_text (LINE (A "," C, ""), NULL);
  g_autoptr (WfVenue) venue = import_text (POINT (D, "'name':'Shop','floor':1"), paths);

  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_FLOOR), ==, 1);
  g_assert_cmpfloat_with_epsilon (get_metres (venue, 0), 11.132, 0.002);
  assert_holds (notes, "only floor");
}

static void
test_projected (void)
{
  static const char *const texts[] = {
    LINE ("[691000,5334000],[691030,5334040]", ""),
    LINE ("[0,0],[30,40]", ""),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (WfVenue) venue = import_text (texts[i], NULL);

    wf_test_assert_close (get_metres (venue, 0), 50.0);
    g_assert_true (isnan (wf_venue_get_header (venue)->origin.lat));
    assert_holds (notes, "taken as metres");
  }

  g_autoptr (WfVenue) mercator = import_text ("{'crs':{'properties':{'name':'urn:ogc:def:crs:EPSG::3857'}},"
                                              "'features':[" LINE ("[0,8399738],[100,8399738]", "") "]}",
                                              NULL);

  g_assert_cmpfloat_with_epsilon (wf_venue_get_header (mercator)->origin.lat, 60, 1e-5);
  g_assert_cmpfloat_with_epsilon (get_metres (mercator, 0), 50.13, 0.01);
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "", "line 1: " },
    { "{'nodes':[]}", "line 1: this is not GeoJSON" },
    { COLLECTION (""), "it holds no paths or places" },
    { COLLECTION ("\n7"), "line 2: each of “features” must be an object" },
    { COLLECTION (POINT (A, "") ",\n" LINE ("1,2", "")), "line 2: feature 2: a position must be" },
    { POINT ("[1e13,0]", ""), "line 1: feature 1: a coordinate must be" },
    { "{'features':[],\n\n'wayfinder':{'format':'wayfinder-venue','version':3}}",
      "line 3: the file is version 3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (try_text (cases[i][0], NULL, &error));
    assert_holds (error->message, cases[i][1]);
  }
}

static void
test_real_building (void)
{
  if (g_getenv ("WF_CASES") == NULL) {
    g_test_skip ("WF_CASES is not set");
    return;
  }

  g_autofree char *routes =
      g_build_filename (g_getenv ("WF_CASES"), "import", "building-routes.geojson", NULL);
  g_autofree char *places =
      g_build_filename (g_getenv ("WF_CASES"), "import", "building-places.geojson", NULL);
  g_autoptr (WfVenue) paths = import_file (routes, NULL);
  g_autoptr (WfVenue) venue = import_file (places, paths);

  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_PLACE), ==, 57);
  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE)
    g_assert_cmpuint (place->access.n, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/geojson/round-trip", test_round_trip);
  g_test_add_func ("/geojson/gdal", test_gdal);
  g_test_add_func ("/geojson/edited", test_edited);
  g_test_add_func ("/geojson/joins", test_joins);
  g_test_add_func ("/geojson/link-properties", test_link_properties);
  g_test_add_func ("/geojson/between-levels", test_between_levels);
  g_test_add_func ("/geojson/places", test_places);
  g_test_add_func ("/geojson/into", test_into);
  g_test_add_func ("/geojson/projected", test_projected);
  g_test_add_func ("/geojson/errors", test_errors);
  g_test_add_func ("/geojson/real-building", test_real_building);
  return g_test_run ();
}
