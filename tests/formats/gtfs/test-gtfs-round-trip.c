#include "base/wf-text.h"
#include "formats/importer.h"
#include "formats/io/wf-csv-reader.h"
#include "formats/wf-formats.h"
#include "support/wf-test-files.h"
#include "support/wf-test-venue.h"
#include "venue/model/wf-tags.h"

static const char stops[] =
    "stop_id,stop_name,stop_desc,stop_lat,stop_lon,location_type,parent_station,level_id,wheelchair_boarding,platform_code,zone_id\n"
    "HUB,Quay,,51.5,-0.1,1,,,1,,Z1\n"
    "E,+North,By the bank,51.5001,-0.1,2,HUB,street,0,,\n"
    "N,,,,,3,HUB,street,,,\n"
    "M,,,51.50005,-0.0998,3,HUB,mid,,,\n"
    "P,Quay,,51.5,-0.0995,,HUB,deep,2,4,Z1\n"
    "P-front,Front,,51.50005,-0.0998,4,P,,,,\n"
    "Q,Quay,Staff halt,51.5002,-0.0995,0,HUB,deep,,5,Z1\n"
    "L,,,51.50005,-0.0998,3,HUB,street,,,\n";
static const char pathways[] =
    "pathway_id,from_stop_id,to_stop_id,pathway_mode,is_bidirectional,length,traversal_time,stair_count,max_slope,min_width,signposted_as,note\n"
    "slope,E,N,1,1,20.50,,,0.25,0.9,'Trains, east',new\n"
    "gate,N,L,6,1,,0,,,,,\n"
    "flight,N,P-front,2,1,8,,-31,,,,\n"
    "lift1,L,M,5,1,,20,,,,,\n"
    "lift2,M,P-front,5,1,,,,,,,\n"
    "across,P-front,Q,1,0,30,25,2,,,,\n";
static const char levels[] = "level_id,level_index,level_name\nstreet,0.0,\nmid,-1,-1 Hall\ndeep,-2,Tracks\n";

static WfVenue *
import_feed (void)
{
  return IMPORT (NULL, "stops.txt", stops, "pathways.txt", pathways, "levels.txt", levels);
}

/* The filled cells of a table, as lines of "id column=value", sorted. */
static char *
list_cells (GBytes *table, const char *id_heading)
{
  g_autoptr (WfCsvReader) reader = wf_csv_reader_new (table, (const char *const[]){ id_heading, NULL }, NULL);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const GPtrArray *header = wf_csv_reader_get_header (reader);

  while (wf_csv_reader_next (reader, NULL)) {
    for (int i = 1; i < (int) header->len; i++) {
      if (*wf_csv_reader_get_cell (reader, i) != '\0')
        g_ptr_array_add (lines, g_strdup_printf ("%s %s=%s\n", wf_csv_reader_get_cell (reader, 0),
                                                 (const char *) header->pdata[i],
                                                 wf_csv_reader_get_cell (reader, i)));
    }
  }
  g_ptr_array_sort (lines, wf_text_compare_indirect);
  return g_strjoinv ("", (GStrv) lines->pdata);
}

static void
append_missing (GString *out, const char *sign, const char *cells, const char *others)
{
  g_auto (GStrv) lines = g_strsplit (cells, "\n", -1);
  g_auto (GStrv) other_lines = g_strsplit (others, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    if (**line != '\0' && !g_strv_contains ((WfTexts) other_lines, *line))
      g_string_append_printf (out, "%s%s|", sign, *line);
  }
}

/* How an export of @venue differs from the feed: "-id column=old|+id column=new|". */
static void
assert_changes (const WfVenue *venue, const char *expected)
{
  static const char *const files[][3] = {
    { "stops.txt", "stop_id", stops },
    { "pathways.txt", "pathway_id", pathways },
    { "levels.txt", "level_id", levels },
  };
  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) changes = g_string_new (NULL);

  g_assert_true (wf_format_export (wf_format_find ("gtfs"), venue, &(WfExportOptions){ &(WfRequest){ 0 } },
                                   folder, notes, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *path = g_build_filename (folder, files[i][0], NULL);
    g_autoptr (GBytes) written = wf_format_load_source (path, NULL);
    g_autoptr (GBytes) original =
        g_bytes_new_take (g_strdelimit (g_strdup (files[i][2]), "'", '"'), strlen (files[i][2]));
    g_autofree char *before = list_cells (original, files[i][1]);
    g_autofree char *after = list_cells (written, files[i][1]);

    g_assert_null (memchr (g_bytes_get_data (written, NULL), '\'', g_bytes_get_size (written)));
    append_missing (changes, "-", before, after);
    append_missing (changes, "+", after, before);
  }
  g_assert_cmpstr (changes->str, ==, expected);
}

static WfPlace
get_place (const WfVenue *venue, const char *id)
{
  return *wf_venue_get_place (venue, wf_test_find (venue, WF_ITEM_PLACE, id));
}

static void
test_unedited (void)
{
  g_autoptr (WfVenue) venue = import_feed ();

  assert_noted ("Added 1 link");
  assert_changes (venue, "");
}

static void
test_edited_places (void)
{
  g_autoptr (WfVenue) venue = import_feed ();
  WfPlace platform = get_place (venue, "P");
  WfFloor floor = *wf_venue_get_floor (venue, platform.floor);

  platform.name = "River\nLine";
  wf_venue_put (venue, WF_ITEM_PLACE, &platform);
  floor.name = "Trains";
  wf_venue_put (venue, WF_ITEM_FLOOR, &floor);
  assert_changes (
      venue, "-P stop_name=Quay|+P stop_name=River Line|-deep level_name=Tracks|+deep level_name=Trains|");
}

static void
test_edited_links (void)
{
  g_autoptr (WfVenue) venue = import_feed ();
  WfLink slope = *wf_venue_get_link (venue, 1);
  WfLink flight = *wf_venue_get_link (venue, 3);
  const WfId top = flight.from;

  slope.kind = WF_KIND_WALK;
  slope.step_free = WF_STEP_FREE_BY_KIND;
  wf_venue_put (venue, WF_ITEM_LINK, &slope);
  flight.from = flight.to;
  flight.to = top;
  wf_venue_put (venue, WF_ITEM_LINK, &flight);
  assert_changes (
      venue,
      "-flight from_stop_id=N|-flight stair_count=-31|-flight to_stop_id=P-front|-slope max_slope=0.25|"
      "+flight from_stop_id=P-front|+flight stair_count=31|+flight to_stop_id=N|");
}

static void
test_closed_place (void)
{
  g_autoptr (WfVenue) venue = import_feed ();
  WfPlace halt = get_place (venue, "Q");

  halt.tags = (const char *const[]){ "staff", NULL };
  wf_venue_put (venue, WF_ITEM_PLACE, &halt);
  wf_venue_avoid_tag (venue, "staff");
  assert_changes (venue, "-Q location_type=0|-Q platform_code=5|-Q stop_desc=Staff halt|"
                         "-Q stop_name=Quay|-Q zone_id=Z1|+Q location_type=3|");
}

#define STOPS "stop_id,stop_name,location_type,parent_station,wheelchair_boarding,platform_name\nS,Hub,1\n"
#define PATHWAYS "from_stop_id,to_stop_id,pathway_mode,is_bidirectional,length,max_slope\n"

static void
test_fare_gates_are_no_short_cut (void)
{
  g_autoptr (WfVenue) venue = IMPORT (NULL, "stops.txt", STOPS "A,A,2,S\nB,B,2,S\nP,Hub,0,S,,Docks\n",
                                      "pathways.txt", PATHWAYS "A,P,6,1,0\nP,B,7,0,5\nA,B,1,1,300\n");

  g_assert_cmpint (measure_route (venue, "A>B", FALSE), ==, 300);
  g_assert_cmpint (measure_route (venue, "Docks>B", FALSE), ==, 5);
  g_assert_cmpint (measure_route (venue, "B>Docks", FALSE), ==, 300);
}

static void
test_wheelchair_boarding (void)
{
  g_autoptr (WfVenue) explained = IMPORT (NULL, "stops.txt", STOPS "A,A,2,S\nP,P,0,S,2\nQ,Q,0,S,2\n",
                                          "pathways.txt", PATHWAYS "A,P,1,1,9,0.2\nP,Q,1,1,11\n");
  g_autoptr (WfVenue) unexplained = IMPORT (NULL, "stops.txt", STOPS "A,A,2,S\nP,P,0,S,2\nQ,Q,0,S,maybe\n",
                                            "pathways.txt", PATHWAYS "A,P,1,1,9\nA,Q,1,1,9\n");

  g_assert_cmpint (measure_route (explained, "A>P", TRUE), ==, -1);
  g_assert_cmpint (measure_route (explained, "P>Q", TRUE), ==, 11);
  g_assert_cmpint (measure_route (unexplained, "A>P", TRUE), ==, -1);
  g_assert_cmpint (measure_route (unexplained, "A>Q", TRUE), ==, -1);
  assert_noted ("“wheelchair_boarding” = “maybe”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/gtfs/round-trip/unedited", test_unedited);
  g_test_add_func ("/gtfs/round-trip/edited-places", test_edited_places);
  g_test_add_func ("/gtfs/round-trip/edited-links", test_edited_links);
  g_test_add_func ("/gtfs/round-trip/closed-place", test_closed_place);
  g_test_add_func ("/gtfs/fare-gates-are-no-short-cut", test_fare_gates_are_no_short_cut);
  g_test_add_func ("/gtfs/wheelchair-boarding", test_wheelchair_boarding);
  return g_test_run ();
}
