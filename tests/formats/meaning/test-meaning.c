#include "formats/importer.h"

/* Each case puts attributes on a direct way of 40 m from A to B, or on a point in its middle. The way round
 * is 140 m. */

typedef struct {
  const char *attributes; /* As in "highway=steps wheelchair=yes". */
  const char *expected;
} Case;

static const Case ways[] = {
  { "highway=footway", "open" },
  { "highway=steps", "steps" },
  { "highway=STEPS", "steps" },
  { "highway=footway;steps", "steps" },
  { "highway=footway;steps wheelchair=yes", "steps" },
  { "highway=steps wheelchair=yes", "open" },
  { "highway=steps ramp:wheelchair=yes", "open" },
  { "highway=steps ramp=yes", "steps" },
  { "highway=steps accessible=true", "steps" },
  { "highway=steps conveying=yes wheelchair=yes", "steps" },
  { "highway=ladder wheelchair=yes", "steps" },
  { "highway=via_ferrata", "steps" },
  { "highway=zipline", "steps" },
  { "highway=path kind=Treppe", "steps" },
  { "highway=path kind=Staircase", "steps" },
  { "highway=path has_stairs=True", "steps" },
  { "highway=path stairs=0", "open" },
  { "highway=footway footway=steps", "steps" },
  { "highway=path surface=steps", "steps" },
  { "highway=path subtype=stairs", "steps" },
  { "highway=path Layer=Stairs", "steps" },
  { "highway=path layer=1", "open" },
  { "highway=path was:highway=steps", "open" },
  { "highway=path signposted_as=Stairs", "open" },
  { "highway=path Public_Access=No", "shut" },
  { "highway=path Staff=Yes", "shut" },
  { "highway=path staff=12", "open" },
  { "highway=path Visibility=Private", "shut" },
  { "highway=path stairs=some", "steps" },
  { "highway=path step_count=2", "steps" },
  { "highway=path Wheelchair=No", "steps" },
  { "highway=path wheelchair=limited", "steps" },
  { "highway=path wheelchair=yes;no", "steps" },
  { "highway=path wheelchair=perhaps", "steps" },
  { "highway=path isAccessible=0", "steps" },
  { "highway=path sac_scale=alpine_hiking", "steps" },
  { "highway=footway incline=12%", "open" },
  { "highway=footway incline=-13%", "steps" },
  { "highway=footway incline=0.2", "steps" },
  { "highway=footway incline=8", "open" },
  { "highway=footway incline=10°", "steps" },
  { "highway=footway incline=1:12", "open" },
  { "highway=footway incline=1:5", "steps" },
  { "highway=footway incline=up", "open" },
  { "highway=footway incline=steep", "steps" },
  { "highway=footway incline=20% wheelchair=yes", "steps" },
  { "highway=footway footway=crossing kerb=raised", "steps" },
  { "highway=footway footway=sidewalk kerb=raised", "open" },
  { "highway=platform kerb=raised", "open" },
  { "highway=footway access=private", "shut" },
  { "highway=footway ACCESS=Private", "shut" },
  { "highway=footway access=yes;private", "shut" },
  { "highway=footway access=private foot=yes", "open" },
  { "highway=footway access=yes foot=private", "shut" },
  { "highway=footway access=customers", "open" },
  { "highway=footway access=alumni", "shut" },
  { "highway=track access=agricultural", "shut" },
  { "highway=footway opening_hours=off", "shut" },
  { "highway=footway closed=yes", "shut" },
  { "highway=footway construction=yes", "shut" },
  { "highway=construction foot=yes", "shut" },
  { "highway=proposed", "shut" },
  { "highway=motorway", "shut" },
  { "highway=primary foot=use_sidepath", "shut" },
  { "highway=footway barrier=gate locked=yes", "shut" },
  { "highway=footway oneway=yes", "forward" },
  { "highway=footway oneway=-1", "backward" },
  { "highway=footway oneway=sometimes", "forward" },
  { "highway=residential oneway=yes", "open" },
  { "highway=residential oneway:foot=-1", "backward" },
  { "highway=footway foot:backward=no", "forward" },
  { "highway=footway foot:forward=private", "backward" },
  { "highway=footway bidirectional=false", "forward" },
  { "highway=footway conveying=backward", "backward" },
};

static const Case points[] = {
  { "highway=crossing", "open" },
  { "barrier=gate", "open" },
  { "barrier=bollard", "open" },
  { "barrier=gate locked=yes", "shut" },
  { "barrier=gate locked=yes foot=yes", "shut" },
  { "barrier=gate access=private foot=yes", "open" },
  { "barrier=gate access=no", "shut" },
  { "barrier=wall", "shut" },
  { "barrier=fence", "shut" },
  { "barrier=fence foot=yes", "open" },
  { "barrier=yes", "shut" },
  { "barrier=portcullis", "shut" },
  { "barrier=stile", "steps" },
  { "barrier=kissing_gate", "steps" },
  { "barrier=kissing_gate wheelchair=yes", "open" },
  { "barrier=turnstile wheelchair=yes", "shut" },
  { "barrier=gate fee=yes", "shut" },
  { "entrance=emergency", "shut" },
  { "entrance=service", "shut" },
  { "exit=emergency", "shut" },
  { "entrance=exit", "shut" },
  { "entrance=yes step_count=1", "steps" },
  { "entrance=yes step_count=0", "open" },
  { "entrance=yes step_count=3 ramp:wheelchair=yes", "open" },
  { "highway=steps", "steps" },
  { "ladder=yes", "steps" },
  { "wheelchair=no", "steps" },
  { "entrance=yes door:step_count=2", "steps" },
  { "door=revolving", "steps" },
  { "emergency=exit", "shut" },
  { "kerb_height_mm=20", "open" },
  { "kerb_height_cm=20", "steps" },
  { "kerb=raised", "steps" },
  { "kerb=rolled", "steps" },
  { "kerb=yes", "steps" },
  { "kerb=flush;lowered", "open" },
  { "kerb=lowered;raised", "steps" },
  { "barrier=kerb", "steps" },
  { "barrier=kerb kerb:height=3cm", "open" },
  { "barrier=kerb kerb:height=0.04", "steps" },
  { "barrier=kerb kerb=lowered height=50mm", "steps" },
  { "highway=bus_stop kerb=raised", "open" },
};

/* Each attribute between @before, @between and @after; a NULL leaves its name or its value out. */
static char *
spell (const char *attributes, const char *before, const char *between, const char *after)
{
  g_auto (GStrv) pairs = g_strsplit (attributes, " ", -1);
  GString *text = g_string_new (NULL);

  for (char **pair = pairs; *pair != NULL && **pair != '\0'; pair++) {
    g_auto (GStrv) parts = g_strsplit (*pair, "=", 2);

    if (before != NULL)
      g_string_append (g_string_append (text, before), parts[0]);
    if (between != NULL)
      g_string_append (g_string_append (text, between), parts[1]);
    g_string_append (text, after);
  }
  return g_string_free (text, FALSE);
}

static WfVenue *
import_osm (const char *way, const char *point)
{
  g_autofree char *sketch = g_strdup_printf (
      "n1 0,0 name=A|n2 20,0%s%s|n3 40,0 name=B|n4 0,50|n5 40,50|w1 1,2,3 %s|w2 1,4,5,3 highway=footway",
      *point != '\0' ? " " : "", point, way);
  g_autofree char *xml = make_osm (sketch);

  return IMPORT (NULL, "map.osm", xml);
}

static WfVenue *
import_features (const char *way, const char *point)
{
  g_autofree char *text = g_strdup_printf (
      "{'type':'FeatureCollection','features':["
      "{'properties':{%s'n':1},'geometry':{'type':'LineString','coordinates':[[500,0],[540,0]]}},"
      "{'properties':{%s'n':2},'geometry':{'type':'Point','coordinates':[520,0.1]}},"
      "{'properties':{},'geometry':{'type':'LineString','coordinates':[[500,0],[500,50],[540,50],[540,0]]}},"
      "{'properties':{'name':'A'},'geometry':{'type':'Point','coordinates':[500,0]}},"
      "{'properties':{'name':'B'},'geometry':{'type':'Point','coordinates':[540,0]}}]}",
      way, point);

  return IMPORT (NULL, "map.geojson", text);
}

static WfVenue *
import_geojson (const char *way, const char *point)
{
  g_autofree char *of_way = spell (way, "'", "':'", "',");
  g_autofree char *of_point = spell (point, "'", "':'", "',");

  return import_features (of_way, of_point);
}

static WfVenue *
import_nested (const char *way, const char *point)
{
  g_autofree char *of_way = spell (way, "'", "':'", "',");
  g_autofree char *of_point = spell (point, "\\'", "\\'=>\\'", "\\',");
  g_autofree char *tags = g_strdup_printf ("'tags':{%s'source':'survey'},", of_way);
  g_autofree char *other_tags = g_strdup_printf ("'other_tags':'%s',", of_point);

  return import_features (tags, other_tags);
}

static WfVenue *
import_node_link (const char *way, const char *point)
{
  g_autofree char *of_way = spell (way, "'", "':'", "',");
  g_autofree char *of_point = spell (point, "'", "':'", "',");
  g_autofree char *text = g_strdup_printf (
      "{'nodes':[{'id':'A'},{%s'id':2},{'id':'B'}],'edges':[{%s'source':'A','target':2,'length':20},"
      "{%s'source':2,'target':'B','length':20},{'source':'A','target':'B','length':140}]}",
      of_point, of_way, of_way);

  return IMPORT (NULL, "map.json", text);
}

static WfVenue *
import_csv (const char *way, const char *point)
{
  g_autofree char *way_names = spell (way, ",", NULL, "");
  g_autofree char *way_values = spell (way, NULL, ",", "");
  g_autofree char *point_names = spell (point, ",", NULL, "");
  g_autofree char *point_values = spell (point, NULL, ",", "");
  g_autofree char *edges = g_strdup_printf ("Start_ID,End_ID,Length (m)%s\nA,2,20%s\n2,B,20%s\nA,B,140\n",
                                            way_names, way_values, way_values);
  g_autofree char *nodes = g_strdup_printf ("Node ID%s\nA\n2%s\nB\n", point_names, point_values);

  return IMPORT (NULL, "edges.csv", edges, "nodes.csv", nodes);
}

static const char *
describe (const WfVenue *venue)
{
  const int forward = measure_route (venue, "A>B", FALSE);
  const int backward = measure_route (venue, "B>A", FALSE);

  g_assert_true (forward == 40 || forward == 140);
  if (forward != backward)
    return forward == 40 ? "forward" : "backward";
  if (forward == 140)
    return "shut";
  return measure_route (venue, "A>B", TRUE) == 40 ? "open" : "steps";
}

typedef WfVenue *(*Importer) (const char *way, const char *point);

static void
check (Importer import, const Case *cases, gsize n, gboolean are_points)
{
  for (const Case *each = cases; each < cases + n; each++) {
    g_autoptr (WfVenue) venue =
        are_points ? import ("highway=footway", each->attributes) : import (each->attributes, "");
    g_autofree char *found = g_strjoin (": ", each->attributes, describe (venue), NULL);
    g_autofree char *expected = g_strjoin (": ", each->attributes, each->expected, NULL);

    g_assert_cmpstr (found, ==, expected);
    g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_PLACE), <=,
                      strstr (each->attributes, "entrance") != NULL ? 3 : 2);
  }
}

static void
test_format (gconstpointer importer)
{
  check (*(const Importer *) importer, ways, G_N_ELEMENTS (ways), FALSE);
  check (*(const Importer *) importer, points, G_N_ELEMENTS (points), TRUE);
}

static void
test_lines_that_are_no_paths (void)
{
  static const Case cases[] = {
    { "barrier=fence", "shut" },
    { "waterway=stream", "shut" },
    { "railway=rail", "shut" },
    { "type=Wall", "shut" },
    { "barrier=kerb", "shut" },
    { "railway=platform", "open" },
    { "building=Main", "open" },
    { "type=riverside_path", "open" },
    { "highway=path barrier=wall", "open" },
    { "type=staff_corridor", "shut" },
    { "name=Stairs", "steps" },
    { "kind=ramp name=Stairs", "open" },
    { "tags=Staff", "shut" },
    { "type=Q7", "open" },
    { "kind=Q7", "steps" },
  };

  check (import_geojson, cases, G_N_ELEMENTS (cases), FALSE);
}

static void
test_report_names_what_is_not_understood (void)
{
  g_autoptr (WfVenue) venue = import_csv ("wheelchair=perhaps", "access=alumni");

  g_assert_cmpint (measure_route (venue, "A>B", FALSE), ==, 140);
  assert_noted (
      "“wheelchair” = “perhaps” is not understood, so it counts as not step-free: 2, such as line 2.");
  assert_noted (
      "“access” = “alumni” is not understood, so it counts as closed: 1, such as line 3 of nodes.csv.");
}

static void
test_lists_as_programs_write_them (void)
{
  static const char *const lists[] = { "['footway','steps']", "'[\\'footway\\', \\'steps\\']'",
                                       "'(2:footway,steps)'", "'{footway,steps}'",
                                       "'[\\u0027footway\\u0027, \\u0027steps\\u0027]'" };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *way = g_strdup_printf ("'highway':%s,", lists[i]);
    g_autoptr (WfVenue) venue = import_features (way, "");

    g_assert_cmpstr (describe (venue), ==, "steps");
    g_assert_null (strstr (imported_notes, "not understood"));
  }
}

static void
test_floors_of_a_graph (void)
{
  static const struct {
    const char *nodes, *edge;
    int step_free_metres;
  } cases[] = {
    { "id,floor\nA,1\nB,2\n", "", -1 },
    { "id,level\nA,Ground\nB,First\n", "", -1 },
    { "id,z\nA,0\nB,1\n", "", -1 },
    { "id,z\nA,20.5\nB,21.5\n", "", 10 },
    { "id,z\nA,20.5\nB,23.5\n", "", -1 },
    { "id,floor\nA,1\nB,2\n", "Elevator", 10 },
    { "id,floor\nA,1\nB,2\n", "ramp", 10 },
    { "id,floor\nA,1\nB,2\n", "corridor", -1 },
    { "id,floor,type\nA,1,elevator\nB,2,elevator\n", "", 10 },
    { "id,floor,type\nA,1,elevator\nB,2,stairs\n", "", -1 },
    { "id,floor,level\nA,East,1\nB,West,1\n", "", 10 },
    { "id,name\nA,Stair1\nB,Stair2\n", "", -1 },
    { "id,name,floor\nA,North Stairs,1\nB,South Stairs,1\n", "", 10 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *edges = g_strdup_printf ("startNode,endNode,distance,type\nA,B,10,%s\n", cases[i].edge);
    g_autoptr (WfVenue) venue = IMPORT (NULL, "edges.csv", edges, "nodes.csv", cases[i].nodes);

    g_test_message ("%s", cases[i].nodes);
    g_assert_cmpint (measure_route (venue, "A>B", FALSE), ==, 10);
    g_assert_cmpint (measure_route (venue, "A>B", TRUE), ==, cases[i].step_free_metres);
  }
}

static void
test_corridor_past_a_staircase (void)
{
  g_autoptr (WfVenue) venue =
      IMPORT (NULL, "edges.csv", "from,to,length\nA,S1,5\nS1,B,5\nS1,S2,8\n", "nodes.csv",
              "id,floor,type\nA,1,room\nS1,1,stairs\nB,1,room\nS2,2,stairs\n");

  g_assert_cmpint (measure_route (venue, "A>B", TRUE), ==, 10);
  g_assert_cmpint (measure_route (venue, "A>S2", TRUE), ==, -1);
}

static void
test_numbers_and_headings (void)
{
  static const struct {
    const char *name, *text;
    int metres;
  } cases[] = {
    { "g.csv", "from,to,length\nA,B,'1,250'\nB,C,0.5\n", 1250 },
    { "g.csv", "from;to;length\nA;B;1.250\nB;C;0,5\n", 1250 },
    { "g.csv", "start,end,Distance (km)\nA,B,1.25\n", 1250 },
    { "g.csv", "uid,node1,node2,length_ft\n7,A,B,100\n", 30 },
    { "g.csv", "source,u,v,length\nsurvey,A,B,9\n", 9 },
    { "g.json",
      "{'nodes':[{'id':'A'},{'id':'B'}],'edges':[{'sourceId':'A','targetId':'B','Length':'1,250'}]}", 1250 },
    { "g.json", "{'nodes':[{'name':'A'},{'name':'B'}],'edges':[['A','B',7]]}", 7 },
    { "g.json",
      "{'adjacency':[[{'id':'B','length':7}],[{'id':'A','length':7}]],'nodes':[{'id':'A'},{'id':'B'}]}", 7 },
    { "g.json",
      "{'directed':true,'nodes':[{'id':'A'},{'id':'B'}],"
      "'edges':[{'source':'B','target':'A','length':7,'highway':'service','oneway':true}]}",
      7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = IMPORT (NULL, cases[i].name, cases[i].text);

    g_assert_cmpint (measure_route (venue, "A>B", FALSE), ==, cases[i].metres);
  }
}

#define LINE(coordinates, properties) \
  "{'properties':{" properties "},'geometry':{'type':'LineString','coordinates':[" coordinates "]}},"
#define POINT(coordinates, properties) \
  "{'properties':{" properties "},'geometry':{'type':'Point','coordinates':" coordinates "}}"
#define FROM_A_TO_B(a, b, lines) \
  "{'type':'FeatureCollection','features':[" lines POINT (a, "'name':'A'") "," POINT (b, "'name':'B'") "]}"

static void
test_heights (void)
{
  static const struct {
    const char *text;
    int n_floors, metres, step_free_metres;
  } cases[] = {
    /* Two storeys that cross, with and without a way between them. */
    { FROM_A_TO_B ("[500,0,0]", "[510,10,4]",
                   LINE ("[500,0,0],[510,0,0]", "") LINE ("[510,0,4],[510,10,4]", "")),
      2, -1, -1 },
    { FROM_A_TO_B ("[500,0,0]", "[510,10,1]",
                   LINE ("[500,0,0],[510,0,0]", "") LINE ("[510,0,1],[510,10,1]", "")),
      2, -1, -1 },
    { FROM_A_TO_B ("[500,0,0]", "[510,10,4]",
                   LINE ("[500,0,0],[510,0,0]", "") LINE ("[510,0,4],[510,10,4]", "")
                       LINE ("[510,0,0],[510,0,4]", "")),
      2, 24, -1 },
    { FROM_A_TO_B ("[500,0,0]", "[510,10,4]",
                   LINE ("[500,0,0],[510,0,0]", "") LINE ("[510,0,4],[510,10,4]", "")
                       LINE ("[510,0,0],[510,0,4]", "'type':'lift'")),
      2, 24, 24 },
    /* Terrain. */
    { FROM_A_TO_B ("[500,0]", "[600,0]", LINE ("[500,0,210.5],[550,0,213],[600,0,216.2]", "")), 1, 100, 100 },
    { FROM_A_TO_B ("[500,0]", "[600,0]", LINE ("[500,0,210.5],[590,0,211],[600,0,213.2]", "")), 1, 100, -1 },
    { FROM_A_TO_B ("[500,0]", "[600,0]",
                   LINE ("[500,0,210.5],[550,0,210.5]", "") LINE ("[550,0,0],[600,0,0]", "")),
      1, 100, 100 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = IMPORT (NULL, "map.geojson", cases[i].text);

    g_assert_cmpint (wf_venue_count (venue, WF_ITEM_FLOOR), ==, cases[i].n_floors);
    g_assert_cmpint (measure_route (venue, "A>B", FALSE), ==, cases[i].metres);
    g_assert_cmpint (measure_route (venue, "A>B", TRUE), ==, cases[i].step_free_metres);
  }
}

static void
test_doors_of_a_polygon (void)
{
  g_autoptr (WfVenue) venue = IMPORT (
      NULL, "map.geojson",
      "{'type':'FeatureCollection','features':[" LINE ("[500,0],[520,0]", "")
          LINE ("[500,0],[500,30],[520,30]", "") "{'properties':{'name':'Ride'},'geometry':{'type':'Polygon','coordinates':[[[520,0],[540,0],[520,30],[520,0]]]}}," POINT (
              "[520,0]",
              "'entrance':'exit','name':'Ride Exit'") "," POINT ("[520,30]",
                                                                 "'entrance':'main'") "," POINT ("[505,9]",
                                                                                                 "'amenity':'bench'") "," POINT ("[500,0]",
                                                                                                                                 "'name':'Gate'") "]}");

  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_PLACE), ==, 2);
  g_assert_cmpint (measure_route (venue, "Gate>Ride", FALSE), ==, 50);
  g_assert_cmpint (measure_route (venue, "Ride>Gate", FALSE), ==, 20);
}

static void
test_first_edge_is_not_taken_for_headings (void)
{
  g_autoptr (WfVenue) headed = IMPORT (NULL, "a.csv", "Node1,Node2\nA,B\nB,C\n");
  g_autoptr (WfVenue) named = IMPORT (NULL, "a.csv", "start,end\nStart,A\nA,End\n");

  g_assert_cmpuint (wf_venue_count (headed, WF_ITEM_LINK), ==, 2);
  g_assert_cmpuint (wf_venue_count (named, WF_ITEM_LINK), ==, 2);
  g_assert_null (TRY_IMPORT (NULL, "a.csv", "node1,node2\nnode2,node3\n"));
  assert_noted ("line 2: “node2” is both a heading and a node");
}

static void
test_report_names_a_turnstile (void)
{
  g_autoptr (WfVenue) venue = import_csv ("kind=walk", "barrier=stile");

  g_assert_cmpint (measure_route (venue, "A>B", TRUE), ==, 140);
  assert_noted ("count as not step-free: 1, such as line 3 of nodes.csv.");
}

static void
test_private_places_in_a_sheet (void)
{
  g_autoptr (WfVenue) venue = IMPORT (
      NULL, "rooms.csv",
      "name,x,y,category,tags,visibility\nA,0,0,,Staff only,\nB,9,0,Staff,,\nC,0,9,,,private\nD,9,9,staff restaurant,staff pick,\n");

  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE)
    g_assert_cmpint (wf_request_admits_place (&(WfRequest){ 0 }, venue, place), ==,
                     g_str_equal (place->name, "D"));
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_PLACE), ==, 4);
}

int
main (int argc, char **argv)
{
  static const Importer importers[] = { import_osm, import_geojson, import_nested, import_node_link,
                                        import_csv };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/meaning/osm", &importers[0], test_format);
  g_test_add_data_func ("/meaning/geojson", &importers[1], test_format);
  g_test_add_data_func ("/meaning/nested-tags", &importers[2], test_format);
  g_test_add_data_func ("/meaning/node-link", &importers[3], test_format);
  g_test_add_data_func ("/meaning/csv", &importers[4], test_format);
  g_test_add_func ("/meaning/lines-that-are-no-paths", test_lines_that_are_no_paths);
  g_test_add_func ("/meaning/report-names-what-is-not-understood", test_report_names_what_is_not_understood);
  g_test_add_func ("/meaning/lists-as-programs-write-them", test_lists_as_programs_write_them);
  g_test_add_func ("/meaning/floors-of-a-graph", test_floors_of_a_graph);
  g_test_add_func ("/meaning/corridor-past-a-staircase", test_corridor_past_a_staircase);
  g_test_add_func ("/meaning/numbers-and-headings", test_numbers_and_headings);
  g_test_add_func ("/meaning/heights", test_heights);
  g_test_add_func ("/meaning/doors-of-a-polygon", test_doors_of_a_polygon);
  g_test_add_func ("/meaning/first-edge-is-not-taken-for-headings",
                   test_first_edge_is_not_taken_for_headings);
  g_test_add_func ("/meaning/report-names-a-turnstile", test_report_names_a_turnstile);
  g_test_add_func ("/meaning/private-places-in-a-sheet", test_private_places_in_a_sheet);
  return g_test_run ();
}
