#include <string.h>

#include "base/wf-array.h"
#include "formats/sheets/wf-pairs.h"
#include "support/wf-test-venue.h"

/* "gate>007 007>node:1", or the error. */
static char *
read_pairs (const char *text)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue ("'nodes': [{'id': 1, 'x': 0, 'y': 0}], 'places': ["
                                                  "{'id': 'gate', 'name': 'Main Gate', 'x': 0, 'y': 0},"
                                                  "{'id': '007', 'name': 'Café', 'x': 0, 'y': 0}]");
  g_autoptr (WfGazetteer) gazetteer = wf_gazetteer_new (venue);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) pairs = wf_pairs_read (bytes, gazetteer, &error);

  if (pairs == NULL)
    return g_strdup (error->message);

  GString *shown = g_string_new (NULL);

  WF_ARRAY_FOREACH (const WfPair, pair, pairs) {
    g_autofree char *from = wf_stop_to_text (&pair->from.stop, venue);
    g_autofree char *to = wf_stop_to_text (&pair->to.stop, venue);

    g_string_append_printf (shown, "%s%s>%s", shown->len > 0 ? " " : "", from, to);
  }
  return g_string_free (shown, FALSE);
}

static void
assert_reads (const char *text, const char *pattern)
{
  g_autofree char *found = read_pairs (text);

  if (!g_pattern_match_simple (pattern, found))
    g_assert_cmpstr (found, ==, pattern);
}

static void
test_with_header (void)
{
  assert_reads ("from,to\ngate,007\nCAFE,node:1\n", "gate>007 007>node:1");
  assert_reads ("Walks\n\nWho;To;From\nme;main gate;at:0,1.5,2\n", "at:0,1.5,2>gate");
  assert_reads ("from,to\n", "");
}

static void
test_without_header (void)
{
  assert_reads ("gate,007\n007,gate\n", "gate>007 007>gate");
  assert_reads ("Walks to check\n\n,gate,007\n", "gate>007");
}

static void
test_no_row_is_dropped (void)
{
  assert_reads ("from,to\ngate,007\n\ngate,\n", "line 4: “to” is empty");
  assert_reads ("from,to\n,007\n", "line 2: “from” is empty");
  assert_reads ("gate\ngate,007\n", "line 1*“to” is empty");
  assert_reads ("gate,007\nnowhere\n", "line 2: No place is called “nowhere”");
  assert_reads ("gate,007,gate\n", "line 1: there are more than two cells*");
}

static void
test_causes (void)
{
  assert_reads ("from,to\ngate,Cafr\n", "line 2: No place is called “Cafr”. Did you mean “Café”?");
  assert_reads ("origin,destination\ngate,007\n", "line 1, read as a pair since no header*“origin”*");
  assert_reads ("from|to\ngate|007\n", "there are no “from” and “to” columns*");
  assert_reads ("", "there are no “from” and “to” columns*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pairs/with-header", test_with_header);
  g_test_add_func ("/pairs/without-header", test_without_header);
  g_test_add_func ("/pairs/no-row-is-dropped", test_no_row_is_dropped);
  g_test_add_func ("/pairs/causes", test_causes);
  return g_test_run ();
}
