/* One venue, as other editors and programs would write it. */

#include <string.h>

#include "base/wf-json.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/file/wf-venue-file.h"

static char *
rewrite (const char *text, const char *mark, const char *encoding)
{
  g_autofree char *marked = g_strconcat (mark, text, NULL);
  gsize size = 0;
  char *encoded = g_convert (marked, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (WfVenue) venue = wf_venue_read (bytes, WF_TEST_FOLDER, NULL, NULL, &error);

  g_assert_no_error (error);
  return wf_test_write_venue (venue);
}

static void
assert_reads_as (const char *text, const char *expected)
{
  static const char *const encodings[] = { "UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    g_autofree char *found = rewrite (text, i == 0 ? "" : "\ufeff", encodings[i]);

    g_assert_cmpstr (found, ==, expected);
  }
}

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "..", "maps", "clinic.venue.json", NULL), &text, NULL, NULL));
  return text;
}

static void
test_line_ends (void)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r", "", "\n\t \n" };
  g_autofree char *sample = read_sample ();

  for (gsize i = 0; i < G_N_ELEMENTS (line_ends); i++) {
    g_autoptr (GString) text = g_string_new (sample);

    g_string_replace (text, "\n", line_ends[i], 0);
    assert_reads_as (text->str, sample);
  }
}

static void
shuffle_keys (json_object *value, GRand *rand)
{
  if (json_object_is_type (value, json_type_array)) {
    for (gsize i = 0; i < json_object_array_length (value); i++)
      shuffle_keys (json_object_array_get_idx (value, i), rand);
  } else if (json_object_is_type (value, json_type_object)) {
    g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

    json_object_object_foreach (value, key, member) {
      g_ptr_array_insert (keys, g_rand_int_range (rand, 0, (int) keys->len + 1), g_strdup (key));
      shuffle_keys (member, rand);
    }
    for (guint i = 0; i < keys->len; i++) {
      json_object *moved = json_object_get (json_object_object_get (value, keys->pdata[i]));

      json_object_object_del (value, keys->pdata[i]);
      json_object_object_add (value, keys->pdata[i], moved);
    }
  }
}

static void
test_key_order_and_indentation (void)
{
  static const int layouts[] = { JSON_C_TO_STRING_PLAIN, JSON_C_TO_STRING_SPACED, JSON_C_TO_STRING_PRETTY,
                                 JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_PRETTY_TAB };
  g_autofree char *sample = read_sample ();
  g_autoptr (json_object) root = json_tokener_parse (sample);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++) {
    shuffle_keys (root, rand);
    assert_reads_as (json_object_to_json_string_ext (root, layouts[i]), sample);
  }
}

static void
test_escaped_text (void)
{
  g_autofree char *plain = wf_test_wrap_members ("'name': 'Food & <Drink>/مطعم 東京 😀'");
  g_autofree char *escaped = wf_test_wrap_members (
      "'n\\u0061me': 'Food \\u0026 \\u003CDrink>\\/\\u0645\\u0637\\u0639\\u0645 \\u6771\\u4eac \\ud83d\\ude00'");
  g_autofree char *expected = rewrite (plain, "", "UTF-8");

  g_assert_nonnull (strstr (expected, "\"Food & <Drink>/مطعم 東京 😀\""));
  assert_reads_as (plain, expected);
  assert_reads_as (escaped, expected);
}

static void
test_repeated_keys_of_the_user_are_kept (void)
{
#define REPEATS "'z': 1, 'z': 2, 'properties': {'k': 1, 'k': {'j': 2, 'j': 3}}, 'properties': {'k': 4}"
  g_autoptr (WfVenue) venue =
      wf_test_read_venue (REPEATS ", 'nodes': [{" REPEATS ", 'id': 1, 'x': 0, 'y': 0}]");
  g_autofree char *written = wf_test_write_venue (venue);

  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_NODE, 1), ==,
                   "'id': 1, 'floor': '0', 'x': 0, 'y': 0, " REPEATS);
  g_assert_nonnull (strstr (g_strdelimit (written, "\"", '\''), "\n  " REPEATS ",\n"));
  wf_test_assert_valid (venue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spellings/line-ends", test_line_ends);
  g_test_add_func ("/spellings/key-order-and-indentation", test_key_order_and_indentation);
  g_test_add_func ("/spellings/escaped-text", test_escaped_text);
  g_test_add_func ("/spellings/repeated-keys-of-the-user-are-kept", test_repeated_keys_of_the_user_are_kept);
  return g_test_run ();
}
