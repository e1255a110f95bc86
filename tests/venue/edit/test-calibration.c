#include "base/wf-error.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-alignment.h"
#include "venue/edit/wf-calibration.h"
#include "venue/edit/wf-floor-edit.h"
#include "venue/model/wf-floor.h"

#define FLOORS "'floors': [{'id': 'G', 'scale': 0.1}, {'id': '1', 'level': 1}]"

static const WfFloor *
get_floor (const WfVenue *venue, const char *text_id)
{
  return wf_venue_find (venue, WF_ITEM_FLOOR, text_id);
}

static void
assert_near (WfPoint a, WfPoint b, double tolerance)
{
  g_assert_cmpfloat (wf_point_distance (a, b), <, tolerance);
}

static void
assert_refused (gboolean done, GError **error, const char *words)
{
  g_assert_false (done);
  g_assert_error (*error, WF_ERROR, WF_ERROR_INVALID);
  g_assert_nonnull (strstr ((*error)->message, words));
  g_clear_error (error);
}

static void
test_calibrate (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (FLOORS);

  g_assert_true (wf_calibration_set_scale (venue, get_floor (venue, "1")->id,
                                           (WfPoint[]){ { 10, 10 }, { 40, 50 } }, 12.5, NULL));
  g_assert_cmpfloat (get_floor (venue, "1")->scale, ==, 0.25);
}

static void
test_align (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (FLOORS);
  const WfPoint points[] = { { 0, 100 }, { 0, 300 } };
  const WfPoint matches[] = { { 500, 50 }, { 100, 50 } };

  g_assert_true (wf_calibration_align (venue, get_floor (venue, "1")->id, points, get_floor (venue, "G")->id,
                                       matches, NULL));
  g_assert_cmpfloat (get_floor (venue, "1")->scale, ==, 0.2);
  g_assert_cmpfloat (get_floor (venue, "1")->rotation_deg, ==, 90);
  for (int i = 0; i < 2; i++)
    assert_near (wf_floor_carry (get_floor (venue, "1"), get_floor (venue, "G"), points[i]), matches[i],
                 1e-3);
}

static void
test_earth_carries_aligned_floors (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'floors': [{'id': 'G', 'scale': 0.1}, {'id': '1', 'scale': 0.2, 'rotation': 30, 'offset': [4, 5]}, {'id': '2'}]");
  const WfPoint points[] = { { 100, 100 }, { 900, 700 } };
  const WfLatLon positions[] = { { -33.857, 151.215 }, { -33.8562, 151.2141 } };
  const WfPoint above = wf_floor_carry (get_floor (venue, "G"), get_floor (venue, "1"), points[1]);

  g_assert_true (wf_calibration_place_on_earth (venue, get_floor (venue, "G")->id, points, positions, NULL));

  const WfOrigin *origin = &wf_venue_get_header (venue)->origin;
  const WfLatLon found = wf_earth_from_plane ((WfLatLon){ origin->lat, origin->lon },
                                              wf_floor_to_metres (get_floor (venue, "1"), above));

  g_assert_cmpfloat (wf_earth_chord (found, positions[1]), <, 0.001);
  g_assert_false (wf_floor_is_calibrated (get_floor (venue, "2")));
}

static void
test_earth_places_a_second_building_alone (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'origin': {'lat': 50, 'lon': 8}, 'floors': [{'id': 'a', 'building': 'A', 'scale': 1}, {'id': 'b', 'building': 'B', 'scale': 1}]");

  g_assert_true (wf_calibration_place_on_earth (venue, get_floor (venue, "b")->id,
                                                (WfPoint[]){ { 0, 0 }, { 0, 100 } },
                                                (WfLatLon[]){ { 50.002, 8 }, { 50.001, 8 } }, NULL));
  g_assert_cmpfloat (wf_venue_get_header (venue)->origin.lat, ==, 50);
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_FLOOR, get_floor (venue, "a")->id), ==,
                   "'id': 'a', 'building': 'A', 'scale': 1");
  assert_near (get_floor (venue, "b")->offset_m, (WfPoint){ 0, -222.46 }, 0.01);
}

static void
test_degenerate_points (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (FLOORS);
  g_autoptr (WfVenue) before = wf_venue_snapshot (venue);
  const WfId ground = get_floor (venue, "G")->id;
  const WfId upper = get_floor (venue, "1")->id;
  const WfPoint apart[] = { { 0, 0 }, { 10, 0 } };
  const WfPoint same[] = { { 5, 5 }, { 5, 5 } };
  GError *error = NULL;

  assert_refused (wf_calibration_set_scale (venue, upper, same, 3, &error), &error,
                  "on “1” are the same spot");
  assert_refused (wf_calibration_set_scale (venue, upper, apart, 0, &error), &error, "above 0");
  assert_refused (wf_calibration_set_scale (venue, upper, apart, 1e300, &error), &error, "scale");
  assert_refused (wf_calibration_align (venue, upper, apart, ground, same, &error), &error,
                  "on “G” are the same spot");
  assert_refused (wf_calibration_align (venue, ground, apart, upper, apart, &error), &error,
                  "not calibrated");
  assert_refused (
      wf_calibration_place_on_earth (venue, ground, apart, (WfLatLon[]){ { 1, 2 }, { 1, 2 } }, &error),
      &error, "same latitude");
  assert_refused (
      wf_calibration_place_on_earth (venue, ground, apart, (WfLatLon[]){ { 90, 0 }, { 90, 50 } }, &error),
      &error, "same latitude");
  assert_refused (
      wf_calibration_place_on_earth (venue, ground, apart, (WfLatLon[]){ { 52, 13 }, { 13, 52 } }, &error),
      &error, "swapped");
  g_assert_true (wf_venue_is_same (venue, before));
}

static void
test_tangent_plane (void)
{
  /* A degree on WGS 84 at 45° is 111,132 m north and 78,847 m east. */
  assert_near (wf_earth_to_plane ((WfLatLon){ 45, 7 }, (WfLatLon){ 45.001, 7 }), (WfPoint){ 0, -111.132 },
               0.001);
  assert_near (wf_earth_to_plane ((WfLatLon){ 45, 7 }, (WfLatLon){ 45, 7.001 }), (WfPoint){ 78.847, 0 },
               0.001);

  const WfLatLon origin = { -16.8, 179.99 };
  const WfLatLon across = wf_earth_from_plane (origin, (WfPoint){ 30000, -20000 });

  g_assert_cmpfloat (across.lon, <, -179);
  assert_near (wf_earth_to_plane (origin, across), (WfPoint){ 30000, -20000 }, 1e-5);
}

static void
test_parse_position (void)
{
  static const char *const good[] = {
    "52.5, -13.25", "52.5,-13.25",       " 52,5; -13,25 ",     "52,5 −13,25",
    "52,5, -13,25", "52.5° N, 13.25° W", "52°30'0\"N 13°15'W", "52.500000,-13.250000",
  };
  static const char *const bad[] = { "", "52.5", "52,5", "Berlin", "91, 0", "0, 181", "1, 2, 3" };
  WfLatLon position;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    g_test_message ("%s", good[i]);
    g_assert_true (wf_lat_lon_parse (good[i], &position, NULL));
    g_assert_cmpfloat (position.lat, ==, 52.5);
    g_assert_cmpfloat (position.lon, ==, -13.25);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (wf_lat_lon_parse (bad[i], &position, NULL));
}

#define PAGE(n, width, keys)                                                                        \
  "{'id': '" #n "', 'level': " #n ", 'picture': {'path': 'a.pdf', 'page': " #n ", 'width': " #width \
  ", 'height': 9}" keys "}"
#define SCALED ", 'scale': 0.1"
#define MOVED SCALED ", 'offset': [5, 0]"

static void
test_share_scale (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue ("'floors': [" PAGE (1, 20, SCALED) "," PAGE (
      2, 20, "") "," PAGE (3, 30, "") "," PAGE (4, 20, ", 'scale': 2") ", {'id': 'bare'}]");

  g_assert_cmpuint (wf_calibration_share_scale (venue, get_floor (venue, "1")->id), ==, 1);
  g_assert_cmpfloat (get_floor (venue, "2")->scale, ==, 0.1);
  g_assert_cmpfloat (get_floor (venue, "4")->scale, ==, 2);
}

#define THREE_PAGES(a, b, c) "'floors': [" PAGE (1, 20, a) "," PAGE (2, 20, b) "," PAGE (3, 20, c) "]"
#define LIFT_TO(x)                                                          \
  ", 'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'floor': '3', 'x': " #x \
  ", 'y': 0}], 'links': [{'from': 1, 'to': 2, 'kind': 'lift'}]"

static void
test_known_alignment (void)
{
  static const struct {
    const char *members, *aligned_with_first;
  } cases[] = {
    { THREE_PAGES ("", "", ""), "1" },
    { THREE_PAGES (SCALED, SCALED, SCALED), "1" },
    { THREE_PAGES (SCALED, MOVED, SCALED), "12" },
    { THREE_PAGES (SCALED, MOVED, MOVED), "12" },
    { THREE_PAGES (SCALED, SCALED, MOVED), "1" },
    { THREE_PAGES (MOVED, MOVED, MOVED), "1" },
    { THREE_PAGES (SCALED, MOVED, SCALED ", 'rotation': 90"), "123" },
    { THREE_PAGES (SCALED, SCALED, SCALED) LIFT_TO (5), "13" },
    { THREE_PAGES (SCALED, SCALED, SCALED) LIFT_TO (100), "1" },
    { "'floors': [{'id': '1'}, {'id': '2'}]", "12" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = wf_test_read_venue (cases[i].members);
    g_autoptr (GHashTable) groups = wf_alignment_group_floors (venue);
    gconstpointer first = g_hash_table_lookup (groups, GINT_TO_POINTER (get_floor (venue, "1")->id));
    g_autoptr (GString) ids = g_string_new (NULL);

    WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
      if (g_hash_table_lookup (groups, GINT_TO_POINTER (floor->id)) == first)
        g_string_append (ids, floor->text_id);
    }
    g_assert_cmpstr (ids->str, ==, cases[i].aligned_with_first);
  }
}

static gboolean
are_aligned (const WfVenue *venue, WfId floor, WfId other)
{
  g_autoptr (GHashTable) groups = wf_alignment_group_floors (venue);

  return g_hash_table_lookup (groups, GINT_TO_POINTER (floor)) ==
         g_hash_table_lookup (groups, GINT_TO_POINTER (other));
}

static void
test_duplicate_stays_aligned (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue ("'floors': [" PAGE (1, 20, SCALED) "," PAGE (
      2, 20,
      MOVED) "],"
             "'nodes': [{'id': 1, 'floor': '2', 'x': 3, 'y': 4}, {'id': 2, 'floor': '2', 'x': 9, 'y': 4}]");
  const WfId ground = get_floor (venue, "1")->id;
  WfFloor copy = *wf_venue_get_floor (venue, wf_floors_duplicate (venue, get_floor (venue, "2")->id));

  g_assert_true (are_aligned (venue, ground, copy.id));
  copy.picture.path = "/its-own-plan.png";
  wf_venue_put (venue, WF_ITEM_FLOOR, &copy);
  g_assert_true (are_aligned (venue, ground, copy.id));
  wf_floors_move (venue, copy.id, -1);
  g_assert_true (are_aligned (venue, ground, copy.id));
}

/* A pinhole camera 300 m up looks north over a park, 40° below the horizon. The picture is 2000 × 1400. */
static WfPoint
photograph (WfPoint ground)
{
  const double pitch = 40 * WF_DEGREE, depth = ground.y * cos (pitch) + 300 * sin (pitch);

  return (WfPoint){ 1000 + 2200 * ground.x / depth,
                    700 + 2200 * (300 * cos (pitch) - ground.y * sin (pitch)) / depth };
}

static void
test_several_distances (void)
{
  static const WfPoint measured[][2] = {
    { { -100, 220 }, { 100, 220 } }, { { -200, 600 }, { 200, 600 } }, { { 0, 200 }, { 0, 350 } },
    { { 50, 400 }, { 50, 650 } },    { { -120, 250 }, { 180, 550 } },
  };
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'floors': [{'id': 'G', 'picture': {'path': '/map.png', 'width': 2000, 'height': 1400}}, {'id': '1', 'scale': 1}]");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const WfId id = get_floor (venue, "G")->id;

  for (gsize i = 0; i < G_N_ELEMENTS (measured); i++)
    g_assert_true (wf_calibration_add_distance (
        venue, id, (WfPoint[]){ photograph (measured[i][0]), photograph (measured[i][1]) },
        wf_point_distance (measured[i][0], measured[i][1]), NULL));

  /* Neither a slip nor an alignment changes the lengths. */
  g_assert_true (wf_calibration_add_distance (
      venue, id, (WfPoint[]){ photograph ((WfPoint){ -150, 400 }), photograph ((WfPoint){ 150, 400 }) }, 30,
      NULL));
  g_assert_true (wf_calibration_align (venue, id, (WfPoint[]){ { 0, 0 }, { 10, 0 } },
                                       get_floor (venue, "1")->id, (WfPoint[]){ { 0, 0 }, { 0, 70 } }, NULL));
  for (int i = 0; i < 100; i++) {
    const WfPoint from = { g_rand_double_range (rand, -150, 150), g_rand_double_range (rand, 230, 620) };
    const WfPoint to =
        wf_point_add (from, wf_point_rotate ((WfPoint){ 20, 0 }, g_rand_double_range (rand, 0, 360)));

    g_assert_cmpfloat_with_epsilon (
        wf_floor_measure (get_floor (venue, "G"), photograph (from), photograph (to)), 20, 0.4);
  }
  wf_calibration_remove_distance (venue, id);
  g_assert_cmpuint (get_floor (venue, "G")->perspective.measurements.n, ==, 5);
  g_assert_true (wf_calibration_set_scale (venue, id, (WfPoint[]){ { 0, 0 }, { 10, 0 } }, 5, NULL));
  g_assert_cmpfloat (wf_floor_measure (get_floor (venue, "G"), (WfPoint){ 0, 0 }, (WfPoint){ 0, 100 }), ==,
                     50);
}

static void
test_one_distance_is_a_scale (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (FLOORS);
  g_autoptr (GError) error = NULL;
  const WfId id = get_floor (venue, "1")->id;
  const WfPoint points[] = { { 10, 10 }, { 40, 50 } };

  assert_refused (wf_calibration_add_distance (venue, id, points, 0, &error), &error, "above 0");
  assert_refused (wf_calibration_add_distance (venue, id, points, 1e300, &error), &error,
                  "beyond all reason");
  g_assert_true (wf_calibration_add_distance (venue, id, points, 12.5, NULL));
  g_assert_cmpfloat_with_epsilon (
      wf_floor_measure (get_floor (venue, "1"), (WfPoint){ 500, 0 }, (WfPoint){ 500, 100 }), 25, 1e-6);
  wf_calibration_remove_distance (venue, id);
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_FLOOR, id), ==, "'id': '1', 'level': 1, 'scale': 0.25");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/survey/calibrate", test_calibrate);
  g_test_add_func ("/survey/align", test_align);
  g_test_add_func ("/survey/earth-carries-aligned-floors", test_earth_carries_aligned_floors);
  g_test_add_func ("/survey/earth-places-a-second-building-alone", test_earth_places_a_second_building_alone);
  g_test_add_func ("/survey/degenerate-points", test_degenerate_points);
  g_test_add_func ("/survey/tangent-plane", test_tangent_plane);
  g_test_add_func ("/survey/parse-position", test_parse_position);
  g_test_add_func ("/survey/share-scale", test_share_scale);
  g_test_add_func ("/survey/known-alignment", test_known_alignment);
  g_test_add_func ("/survey/duplicate-stays-aligned", test_duplicate_stays_aligned);
  g_test_add_func ("/calibration/several-distances", test_several_distances);
  g_test_add_func ("/calibration/one-distance-is-a-scale", test_one_distance_is_a_scale);
  return g_test_run ();
}
