#include <string.h>
#include <unistd.h>

#include "base/wf-path.h"
#include "support/wf-test-awkward.h"
#include "support/wf-test-files.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-floor.h"

static const char every_key[] =
    "{\n"
    "  'format': 'wayfinder-venue',\n"
    "  'version': 1,\n"
    "  'name': 'Musée \\'A/B\\'\\n',\n"
    "  'attribution': 'Own work',\n"
    "  'origin': {'lat': 59.9138688, 'lon': 10.7522454},\n"
    "  'avoid': ['staff'],\n"
    "  'speeds': {'walk': 1, 'ramp': 1.1, 'travelator': 3, 'lift': 2, 'stairs': 0.4, 'escalator': 0.7, 'lift_wait': 0},\n"
    "  'properties': {'big': 12345678901234567890, 'exact': 1.50},\n"
    "  'floors': [\n"
    "    {'id': 'Z', 'name': 'Top', 'building': 'East', 'level': 1.5, 'elevation': 0, 'scale': 1, 'rotation': -30, "
    "'offset': [3, 4.5], 'picture': {'path': '../a b.pdf', 'page': 2, 'width': 30, 'height': 20, 'x': 1, 'y': 2, "
    "'rotation': 90}},\n"
    "    {'id': 'A'}\n"
    "  ],\n"
    "  'nodes': [\n"
    "    {'id': 0, 'floor': 'Z', 'x': 0.1, 'y': -0.123456789},\n"
    "    {'id': 2147483647, 'floor': 'A', 'x': 0, 'y': 0, 'properties': {}}\n"
    "  ],\n"
    "  'links': [\n"
    "    {'id': 5, 'from': 0, 'to': 2147483647, 'kind': 'stairs', 'oneway': true, 'length': 0, 'seconds': 2.5, "
    "'factor': 0, 'step_free': true, 'width': 1, 'tags': ['a', 'b'], 'name': 'Steps'}\n"
    "  ],\n"
    "  'places': [\n"
    "    {'id': 'z', 'name': 'Café', 'category': 'food', 'aliases': ['Bar'], 'description': 'Tea', 'floor': 'A', "
    "'x': 1, 'y': 2, 'access': [2147483647, 0], 'step_free': false, 'tags': ['a']},\n"
    "    {'id': '007', 'name': '', 'floor': 'Z', 'x': 0, 'y': 0}\n"
    "  ],\n"
    "  'areas': [\n"
    "    {'id': 'z', 'floor': 'Z', 'outline': [[0, 0], [9, 0], [0, 9]], 'holes': [[[1, 1], [2, 1], [1, 2]]], "
    "'access': [0], 'clearance': 0, 'tags': ['b']}\n"
    "  ]\n"
    "}\n";

static WfVenue *
read_text (const char *text, char **warning)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));
  g_autoptr (GError) error = NULL;
  WfVenue *venue = wf_venue_read (bytes, WF_TEST_FOLDER, warning, NULL, &error);

  g_assert_no_error (error);
  return venue;
}

static void
assert_written (const WfVenue *venue, const char *expected)
{
  g_autofree char *text = wf_test_write_venue (venue);

  g_assert_cmpstr (g_strdelimit (text, "\"", '\''), ==, expected);
}

static void
test_every_key_round_trips (void)
{
  g_autofree char *warning = NULL;
  g_autoptr (WfVenue) venue = read_text (every_key, &warning);

  g_assert_null (warning);
  g_assert_cmpstr (wf_venue_get_header (venue)->name, ==, "Musée \"A/B\"\n");
  g_assert_cmpstr (wf_venue_get_first_floor (venue)->picture.path, ==, "/a b.pdf");
  assert_written (venue, every_key);
}

static void
test_random_venues_round_trip (void)
{
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);

    wf_test_assert_valid (venue);
  }
}

static void
test_samples_round_trip (void)
{
  g_autofree char *maps = g_test_build_filename (G_TEST_DIST, "..", "maps", NULL);
  g_autoptr (GDir) dir = g_dir_open (maps, 0, NULL);
  const char *name = NULL;
  guint n_samples = 0;

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL) {
    if (!g_str_has_suffix (name, WF_VENUE_SUFFIX))
      continue;

    g_autofree char *path = g_build_filename (maps, name, NULL);
    g_autofree char *folder = wf_path_get_real_folder (path);
    g_autofree char *warning = NULL;
    g_autoptr (GError) error = NULL;
    g_autoptr (WfVenue) venue = wf_venue_load (path, &warning, NULL, &error);

    g_assert_no_error (error);
    g_assert_null (warning);

    g_autoptr (GBytes) bytes = wf_venue_write (venue, folder);
    g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

    wf_test_assert_file_holds (path, text);
    n_samples++;
  }
  g_assert_cmpuint (n_samples, >, 0);
}

static void
test_loose_file_is_tidied (void)
{
  g_autoptr (WfVenue) venue = read_text (
      "\xef\xbb\xbf{'links': [{'to': 2, 'from': 9, 'kind': 'walk', 'factor': 1.0, 'tags': [], 'name': null},\r\n"
      "{'id': 1, 'from': 2, 'to': 2, 'oneway': false, 'width': 2}], 'areas': null, 'speeds': {'walk': 1.35},"
      "'nodes': [{'y': 1e2, 'x': 0.50, 'id': 9.0}, {'id': 2, 'x': -0, 'y': 0}], 'version': 1, 'format': 'wayfinder-venue'}",
      NULL);

  assert_written (venue, "{\n"
                         "  'format': 'wayfinder-venue',\n"
                         "  'version': 1,\n"
                         "  'floors': [\n"
                         "    {'id': '0'}\n"
                         "  ],\n"
                         "  'nodes': [\n"
                         "    {'id': 2, 'floor': '0', 'x': 0, 'y': 0},\n"
                         "    {'id': 9, 'floor': '0', 'x': 0.5, 'y': 100}\n"
                         "  ],\n"
                         "  'links': [\n"
                         "    {'id': 1, 'from': 2, 'to': 2},\n"
                         "    {'id': 2, 'from': 9, 'to': 2}\n"
                         "  ],\n"
                         "  'places': []\n"
                         "}\n");
}

static void
test_first_floor_is_the_default (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("1,2", "", "'floors': [{'id': 'Z', 'level': 5}, {'id': '0'}]");

  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_NODE, 1), ==, "'id': 1, 'floor': 'Z', 'x': 1, 'y': 2");
}

static void
test_unknown_keys_are_kept (void)
{
  g_autofree char *text = wf_test_wrap_members (
      "'theme': [1, {'a': null}], 'speeds': {'ferry': 9}, 'nodes': [{'z': 3, 'id': 1, 'x': 0, 'y': 0, 'properties': {'k': 1}},"
      "{'id': 2, 'x': 0, 'y': 0, 'z': 4}]");
  g_autofree char *warning = NULL;
  g_autoptr (WfVenue) venue = read_text (text, &warning);
  g_autofree char *written = wf_test_write_venue (venue);

  g_assert_cmpstr (warning, ==, "Unknown keys are kept but not used: “theme”, “ferry”, “z”");
  g_assert_nonnull (strstr (written, "  \"speeds\": {\"ferry\": 9},\n  \"theme\": [1, {\"a\": null}],\n"));
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_NODE, 1), ==,
                   "'id': 1, 'floor': '0', 'x': 0, 'y': 0, 'z': 3, 'properties': {'k': 1}");
  wf_test_assert_valid (venue);
}

static void
test_picture_path_follows_the_file (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *picture = wf_test_put_file (folder, "old/plans/g.png", "");
  g_autofree char *text =
      wf_test_wrap_members ("'floors': [{'id': 'G', 'picture': {'path': 'plans\\\\g.png'}}]");
  g_autofree char *path = wf_test_put_file (folder, "old/a.venue.json", text);
  g_autofree char *link_path = g_build_filename (folder, "link.venue.json", NULL);
  g_autofree char *new_path = wf_test_put_file (folder, "new/b.venue.json", "");
  g_autofree char *saved = NULL;

  g_assert_no_errno (symlink (path, link_path));

  g_autoptr (WfVenue) venue = wf_venue_load (link_path, NULL, NULL, NULL);

  g_assert_cmpstr (wf_venue_get_first_floor (venue)->picture.path, ==, picture);
  g_assert_true (wf_venue_save (venue, new_path, NULL, NULL));
  g_assert_true (g_file_get_contents (new_path, &saved, NULL, NULL));
  g_assert_nonnull (strstr (saved, "{\"path\": \"../old/plans/g.png\"}"));
}

static void
test_reading_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GString) members = g_string_new ("'nodes': [");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 20000; i++)
    g_string_append_printf (members, "%s{'id': %d, 'x': 0, 'y': 0}", i > 0 ? "," : "", i);

  g_autofree char *text = wf_test_wrap_members (g_string_append_c (members, ']')->str);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_cancellable_cancel (cancellable);
  g_assert_null (wf_venue_read (bytes, WF_TEST_FOLDER, NULL, &(WfProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_cancelled_save (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a.venue.json", "as it was");
  g_autoptr (WfVenue) venue = wf_test_read_venue ("'nodes': [{'id': 1, 'x': 0, 'y': 0}]");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (wf_venue_save (venue, path, &(WfProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  wf_test_assert_file_holds (path, "as it was");
  wf_test_assert_folder_holds (folder, "a.venue.json");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/file/every-key-round-trips", test_every_key_round_trips);
  g_test_add_func ("/file/random-venues-round-trip", test_random_venues_round_trip);
  g_test_add_func ("/file/samples-round-trip", test_samples_round_trip);
  g_test_add_func ("/file/loose-file-is-tidied", test_loose_file_is_tidied);
  g_test_add_func ("/file/first-floor-is-the-default", test_first_floor_is_the_default);
  g_test_add_func ("/file/unknown-keys-are-kept", test_unknown_keys_are_kept);
  g_test_add_func ("/file/picture-path-follows-the-file", test_picture_path_follows_the_file);
  g_test_add_func ("/file/reading-can-be-cancelled", test_reading_can_be_cancelled);
  g_test_add_func ("/file/cancelled-save", test_cancelled_save);
  return g_test_run ();
}
