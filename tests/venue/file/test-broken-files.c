#include <string.h>

#include "base/wf-error.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-files.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/file/wf-venue-file.h"

#define NODE(keys) "'nodes': [\n{" keys "}]"
#define LINK(keys) "'nodes': [{'id': 1, 'x': 0, 'y': 0}], 'links': [\n{'id': 4, 'from': 1, " keys "}]"
#define FLOOR(keys) "'floors': [\n{'id': 'G', " keys "}]"
#define PLACE(keys) "'places': [\n{'id': 'wc', 'x': 0, 'y': 0" keys "}]"
#define AREA(keys) "'areas': [\n{'id': 'sq', " keys "}]"

static void
assert_refused (const char *text, WfError code, const char *message)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "bad.venue.json", text);
  g_autofree char *expected = g_strdup_printf ("%s: %s", path, message);
  g_autoptr (GError) error = NULL;

  g_assert_null (wf_venue_load (path, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, expected);
  g_assert_error (error, WF_ERROR, (int) code);
}

static void
test_names_line_item_and_cause (void)
{
  static const char *const cases[][2] = {
    { NODE ("'id': 7, 'x': 0"), "node 7: “y” is missing" },
    { NODE ("'x': '3', 'y': 0, 'id': 7"), "node 7: “x” must be a number, not text" },
    { NODE ("'id': 7, 'x': null, 'y': 0"), "node 7: “x” must be a number, not null" },
    { NODE ("'id': 7, 'x': NaN, 'y': 0"), "node 7: expected a finite number but found NaN" },
    { NODE ("'id': 7, 'x': 1e999, 'y': 0"), "node 7: “x” must be no larger than 1e12, not 1e999" },
    { NODE ("'id': 7, 'x': -1e13, 'y': 0"), "node 7: “x” must be at least -1e12, not -1e13" },
    { NODE ("'id': 7, 'x': 0, 'x': 1, 'y': 0"), "node 7: “x” is given twice" },
    { NODE ("'id': 7, 'x': 0, 'y': 0, 'floor': 'B'"), "node 7: there is no floor “B”" },
    { NODE ("'id': 7, 'x': 0, 'y': 0, 'properties': 3"),
      "node 7: “properties” must be an object, not a number" },
    { NODE ("'id': 7, 'x': 0, 'y': 0}, {'id': 7, 'x': 1, 'y': 1"),
      "node 7: duplicate id: an earlier one has it too" },
    { NODE ("'id': 7, 'x': 0, 'y': 0}, {'x': 1, 'y': 1"), "nodes[1]: “id” is missing" },
    { NODE ("'id': 1.5"), "node 1.5: “id” must be a whole number from 0 to 2147483647, not 1.5" },
    { NODE ("'id': -1"), "node -1: “id” must be a whole number from 0 to 2147483647, not -1" },
    { NODE ("'id': 2147483648"),
      "node 2147483648: “id” must be a whole number from 0 to 2147483647, not 2147483648" },
    { "'nodes': [\n3]", "nodes[0]: each of “nodes” must be an object" },
    { "'nodes':\n{}", "“nodes” must be a list, not an object" },
    { "'nodes': [],\n'nodes': []", "“nodes” is given twice" },
    { "\n'format': 'wayfinder-venue'", "“format” is given twice" },
    { LINK ("'to': 2"), "link 4: “to” names node 2, which does not exist" },
    { LINK ("'to': 1, 'factor': -1"), "link 4: “factor” must be 0 or more, not -1" },
    { LINK ("'to': 1, 'width': 0"), "link 4: “width” must be above 0, not 0" },
    { LINK ("'to': 1, 'oneway': 1"), "link 4: “oneway” must be true or false, not a number" },
    { LINK ("'to': 1, 'tags': 'staff'"), "link 4: “tags” must be a list, not text" },
    { LINK ("'to': 1, 'tags': [1]"), "link 4: “tags” must be a list of texts" },
    { LINK ("'to': 1, 'kind': 'elevator'"),
      "link 4: unknown kind “elevator”; the kinds are walk, ramp, travelator, lift, stairs and escalator" },
    { FLOOR ("'scale': 0"), "floor “G”: “scale” must be above 0, not 0" },
    { FLOOR ("'offset': [1, 2, 3]"), "floor “G”: a point in “offset” must be a list of two numbers" },
    { FLOOR ("'picture': {}"), "floor “G”: “path” is missing" },
    { FLOOR ("'picture': {'path': 'a', 'page': 0}"),
      "floor “G”: “page” must be a whole number from 1 to 2147483647, not 0" },
    { FLOOR ("'level': 0}, {'id': 'G'"), "floor “G”: duplicate id: an earlier one has it too" },
    { "'floors': [\n{'id': ''}]", "floor “”: “id” is empty" },
    { PLACE (""), "place “wc”: “name” is missing" },
    { PLACE (", 'name': 'a\\u0000'"), "place “wc”: text holds \\u0000, which is no character" },
    { PLACE (", 'name': 'WC', 'access': [3]"), "place “wc”: “access” names node 3, which does not exist" },
    { AREA ("'outline': [[0, 0], [1, 1]]"), "area “sq”: an outline in “outline” needs at least 3 points" },
    { "\n'origin': {'lat': 91, 'lon': 0}", "“lat” must be between -90 and 90, not 91" },
    { "\n'speeds': {'walk': 0}", "“walk” must be above 0, not 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = wf_test_wrap_members (cases[i][0]);
    g_autofree char *message = g_strconcat ("line 2: ", cases[i][1], NULL);

    assert_refused (text, WF_ERROR_INVALID, message);
  }
}

static void
test_other_json (void)
{
  static const char *const texts[] = {
    "[]", "{}", "{\"format\": \"gtfs\"}", "{\"version\": 8, \"layers\": []}", "{\"version\": \"1.0.0\"}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (texts[i], WF_ERROR_UNSUPPORTED,
                    "line 1: this is not a Wayfinder venue: its “format” must be “wayfinder-venue”");
}

static void
test_versions (void)
{
  assert_refused ("{\"nodes\": 3,\n\"version\": 3, \"format\": \"wayfinder-venue\"}", WF_ERROR_UNSUPPORTED,
                  "line 2: the file is version 3, from a later Wayfinder; this one reads up to version 2");
  assert_refused ("{\"format\": \"wayfinder-venue\", \"version\": 0}", WF_ERROR_INVALID,
                  "line 1: there is no version 0; the first is 1");
  assert_refused ("{\"format\": \"wayfinder-venue\"}", WF_ERROR_INVALID, "line 1: “version” is missing");
}

static void
test_too_many_floors (void)
{
  g_autoptr (GString) members = g_string_new ("'floors': [{'id': 'G'}");

  for (int i = 1; i <= WF_VENUE_MAX_FLOORS; i++)
    g_string_append_printf (members, ", {'id': '%d'}", i);

  g_autofree char *text = wf_test_wrap_members (g_string_append_c (members, ']')->str);

  assert_refused (text, WF_ERROR_TOO_LARGE, "line 1: “floors” has more than the limit of 10000");
}

static char *
write_awkward_venue (GRand *rand)
{
  g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);

  return wf_test_write_venue (venue);
}

static void
test_cut_short_anywhere (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autofree char *text = write_awkward_venue (rand);
  const gsize last_brace = strlen (text) - 2;

  for (gsize size = 1; size <= last_brace; size++) {
    g_autoptr (GBytes) bytes = g_bytes_new (text, size);
    g_autoptr (GError) error = NULL;

    g_assert_null (wf_venue_read (bytes, WF_TEST_FOLDER, NULL, NULL, &error));
    if (g_utf8_validate_len (text, size, NULL))
      g_assert_true (g_str_has_suffix (error->message, "the file is cut short"));
  }
}

static void
damage (GRand *rand, GString *text)
{
  static const char *const scraps[] = {
    "", "\"", "\\", "{", "}", "[", "]", ",", ":", "-", "0", "9", "e9", ".", "null", "\n", "\xff", "é",
  };
  const int at = g_rand_int_range (rand, 0, (int) text->len - 2);

  g_string_erase (text, at, g_rand_int_range (rand, 0, 3));
  g_string_insert (text, at, scraps[g_rand_int_range (rand, 0, G_N_ELEMENTS (scraps))]);
}

static void
test_random_damage (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint n_read = 0;

  for (int i = 0; i < 3000; i++) {
    g_autofree char *sound = write_awkward_venue (rand);
    GString *text = g_string_new (sound);
    g_autoptr (GError) error = NULL;

    damage (rand, text);

    g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
    g_autoptr (WfVenue) venue = wf_venue_read (bytes, WF_TEST_FOLDER, NULL, NULL, &error);

    if (venue != NULL) {
      wf_test_assert_valid (venue);
      n_read++;
    } else {
      g_assert_true (g_str_has_prefix (error->message, "line "));
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
  }
  g_assert_cmpuint (n_read, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/broken-files/names-line-item-and-cause", test_names_line_item_and_cause);
  g_test_add_func ("/broken-files/other-json", test_other_json);
  g_test_add_func ("/broken-files/versions", test_versions);
  g_test_add_func ("/broken-files/too-many-floors", test_too_many_floors);
  g_test_add_func ("/broken-files/cut-short-anywhere", test_cut_short_anywhere);
  g_test_add_func ("/broken-files/random-damage", test_random_damage);
  return g_test_run ();
}
