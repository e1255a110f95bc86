#include <string.h>
#include <unistd.h>

#include "base/wf-error.h"
#include "base/wf-json-scanner.h"
#include "support/wf-test-files.h"
#include "support/wf-test-venue.h"
#include "venue/file/wf-venue-file.h"

#define PLACE \
  "'places': [{'id': 'a', 'name': 'A', 'x': 0, 'y': 0},\r\n{'id': 'b', 'name': '\\\\', 'x': 0, 'y': 0"

/* A file whose members are @start, then @piece @n times, then @end. */
static char *
repeat (const char *start, const char *piece, int n, const char *end)
{
  g_autoptr (GString) members = g_string_new (start);

  for (int i = 0; i < n; i++)
    g_string_append (members, piece);
  return wf_test_wrap_members (g_string_append (members, end)->str);
}

/* The error's message, or NULL. */
static char *
try_reading (const char *text, const char *encoding, char **warning)
{
  gsize size = 0;
  char *encoded = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (WfVenue) venue = wf_venue_read (bytes, WF_TEST_FOLDER, warning, NULL, &error);

  return venue == NULL ? g_strdup (error->message) : NULL;
}

static void
assert_verdict (const char *text, const char *expected)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16", "UTF-32" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    g_autofree char *message = try_reading (text, encodings[i], NULL);

    g_assert_cmpstr (message, ==, expected);
  }
}

static void
test_names_on_one_item (void)
{
  static const struct {
    const char *start, *piece, *end;
    int n_already;
    const char *message;
  } cases[] = {
    { PLACE ", 'tags': ['a'", ", 'a,['", "]}]", 1,
      "line 2: places[1]: “tags” has more than the limit of 1000" },
    { PLACE ", 'aliases': ['a'", ", '\\''", "]}]", 1,
      "line 2: places[1]: “aliases” has more than the limit of 1000" },
    { PLACE, ", 'k': [1, 2]", "}]", 4, "line 2: places[1]: there are more keys than the limit of 1000" },
    { "'avoid': ['a'", ", 'a'", "]", 1, "line 1: “avoid” has more than the limit of 1000" },
    { "'nodes': []", ", 'k': 1", "", 3, "line 1: there are more keys than the limit of 1000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const int room = WF_VENUE_MAX_NAMES - cases[i].n_already;
    g_autofree char *full = repeat (cases[i].start, cases[i].piece, room, cases[i].end);
    g_autofree char *over = repeat (cases[i].start, cases[i].piece, room + 1, cases[i].end);

    assert_verdict (full, NULL);
    assert_verdict (over, cases[i].message);
  }
}

static void
test_other_lists_may_be_long (void)
{
  static const char *const cases[][3] = {
    { "'intended': ['a'", ", 'a'", "]" },
    { "'properties': {'tags': [1", ", 1", "]}" },
    { PLACE ", 'properties': {'tags': [1", ", 1", "]}}]" },
    { PLACE ", 'properties': {'k': 1", ", 'k': 1", "}}]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = repeat (cases[i][0], cases[i][1], WF_VENUE_MAX_NAMES, cases[i][2]);

    assert_verdict (text, NULL);
  }
}

static void
test_nesting (void)
{
  g_autofree char *closers = g_strnfill (WF_JSON_MAX_DEPTH - 3, ']');
  g_autofree char *end = g_strconcat (closers, "}]", NULL);
  g_autofree char *full = repeat (PLACE ", 'k': ", "[", WF_JSON_MAX_DEPTH - 3, end);
  g_autofree char *over = repeat (PLACE ", 'k': ", "[", WF_JSON_MAX_DEPTH - 2, end);

  assert_verdict (full, NULL);
  assert_verdict (over, "line 2: places[1]: nested more than 64 deep");
}

/* Reads a file whose members are @start, then at least @total bytes of @piece, then @end. */
static void
assert_large_verdict (const char *start, const char *piece, gsize total, const char *end,
                      const char *expected)
{
  g_autofree char *text = repeat (start, piece, (int) (total / strlen (piece) + 1), end);
  g_autofree char *message = try_reading (text, "UTF-8", NULL);

  g_assert_cmpstr (message, ==, expected);
}

static void
test_size_of_one_item (void)
{
  assert_large_verdict ("'name': '", " ", WF_VENUE_MAX_ITEM_BYTES, "'",
                        "line 1: “name” goes beyond the limit of 16 MiB for one item");
  assert_large_verdict ("'areas': [{'outline': [", "[1000,2000],", WF_VENUE_MAX_ITEM_BYTES, "",
                        "line 1: areas[0]: “outline” goes beyond the limit of 16 MiB for one item");
  assert_large_verdict ("'name': ", " ", WF_VENUE_MAX_ITEM_BYTES, "'A'", NULL);
}

static void
test_number_of_items (void)
{
  assert_large_verdict ("'nodes': [", "0,", (gsize) 2 * WF_VENUE_MAX_ITEMS, "",
                        "line 1: “nodes” has more than the limit of 20000000");
}

/* After a missing brace or quote, the rest of the file must not be taken for one item beyond the limits. */
static void
test_syntax_error_is_not_taken_for_excess (void)
{
  static const char *const cases[][2] = {
    { "'nodes': [{'id': 1", "line 1: node 1: expected a key in double quotes but found {\"id\"" },
    { "'nodes': [{'id': 1, 'tags': ['a'}", "line 1: node 1: expected a comma or ] but found }" },
    { "'nodes': [{'id': 1, 'k: 1}", "line 1: node 1: expected a colon but found id\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = repeat (cases[i][0], ", {'id': 2}", 2 * WF_VENUE_MAX_NAMES, "]");

    assert_verdict (text, cases[i][1]);
  }
}

static void
test_messages_stay_short (void)
{
  g_autofree char *bad_floor = repeat ("'nodes': [{'id': 1, 'floor': '", "é", 9000, "'}]");
  g_autofree char *bad_id = repeat ("'places': [{'id': '", "é", 9000, "'}]");
  g_autofree char *odd_key = repeat ("'", "é", 9000, "': 1");
  g_autofree char *warning = NULL;
  g_autofree char *floor_message = try_reading (bad_floor, "UTF-8", NULL);
  g_autofree char *id_message = try_reading (bad_id, "UTF-8", NULL);

  g_assert_null (try_reading (odd_key, "UTF-8", &warning));
  g_assert_true (g_pattern_match_simple ("line 1: node 1: there is no floor “é*…*é”", floor_message));
  g_assert_true (g_pattern_match_simple ("line 1: place “é*…*é”: “name” is missing", id_message));
  g_assert_cmpuint (strlen (floor_message) + strlen (id_message) + strlen (warning), <, 1000);
}

static WfVenue *
load_from_pipe (int n_tags, GError **error)
{
  g_autofree char *text = repeat ("'avoid': [''", ",''", n_tags - 1, "]");
  int ends[2];

  g_assert_no_errno (pipe (ends));
  g_assert_cmpint (write (ends[1], text, strlen (text)), ==, strlen (text));
  close (ends[1]);

  g_autofree char *path = g_strdup_printf ("/dev/fd/%d", ends[0]);
  WfVenue *venue = wf_venue_load (path, NULL, NULL, error);

  close (ends[0]);
  return venue;
}

static void
test_pipe (void)
{
  g_autoptr (WfVenue) venue = load_from_pipe (WF_VENUE_MAX_NAMES, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (venue);
  g_assert_null (load_from_pipe (WF_VENUE_MAX_NAMES + 1, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_TOO_LARGE);
}

static void
test_unreadable_file_is_not_saved (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = wf_test_put_file (folder, "a.venue.json", "old");
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0", "", NULL);
  const char *tags[WF_VENUE_MAX_NAMES + 2] = { NULL };
  WfHeader header = wf_default_header;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= WF_VENUE_MAX_NAMES; i++)
    tags[i] = "a";
  header.avoid = tags;
  wf_venue_put (venue, WF_ITEM_HEADER, &header);
  g_assert_false (wf_venue_save (venue, path, NULL, &error));
  g_assert_error (error, WF_ERROR, WF_ERROR_TOO_LARGE);
  wf_test_assert_file_holds (path, "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/limits/names-on-one-item", test_names_on_one_item);
  g_test_add_func ("/limits/other-lists-may-be-long", test_other_lists_may_be_long);
  g_test_add_func ("/limits/nesting", test_nesting);
  g_test_add_func ("/limits/size-of-one-item", test_size_of_one_item);
  g_test_add_func ("/limits/number-of-items", test_number_of_items);
  g_test_add_func ("/limits/syntax-error-is-not-taken-for-excess", test_syntax_error_is_not_taken_for_excess);
  g_test_add_func ("/limits/messages-stay-short", test_messages_stay_short);
  g_test_add_func ("/limits/pipe", test_pipe);
  g_test_add_func ("/limits/unreadable-file-is-not-saved", test_unreadable_file_is_not_saved);
  return g_test_run ();
}
