#include "support/wf-test-venue.h"

#include <string.h>

#include "base/wf-array.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-fields.h"

char *
wf_test_wrap_members (const char *members)
{
  char *text = g_strdup_printf ("{'format': 'wayfinder-venue'%s%s%s}",
                                strstr (members, WF_TEST_VERSION_2) != NULL ? "" : ", 'version': 1",
                                *members ? ", " : "", members);

  return g_strdelimit (text, "'", '"');
}

WfVenue *
wf_test_read_venue (const char *members)
{
  g_autofree char *text = wf_test_wrap_members (members);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  WfVenue *venue = wf_venue_read (bytes, WF_TEST_FOLDER, NULL, NULL, &error);

  g_assert_no_error (error);
  return venue;
}

char *
wf_test_write_venue (const WfVenue *venue)
{
  g_autoptr (GBytes) bytes = wf_venue_write (venue, WF_TEST_FOLDER);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static const char *
lend (char *text)
{
  static char *lent;

  g_free (lent);
  lent = text;
  return lent;
}

const char *
wf_test_show (const WfVenue *venue, WfItemType type, WfId id)
{
  g_autofree char *text = wf_test_write_venue (venue);
  g_autofree char *heading = g_strdup_printf ("\n  \"%s\": [", wf_schema_get (type)->list_key);
  g_autoptr (GArray) ids = wf_venue_list (venue, type);

  for (guint i = 0; i < ids->len; i++) {
    if (g_array_index (ids, WfId, i) != id)
      continue;

    g_auto (GStrv) lines = g_strsplit (strstr (text, heading) + strlen (heading) + 1, "\n", -1);
    const char *start = strchr (lines[i], '{') + 1;

    return lend (g_strdelimit (g_strndup (start, (gsize) (strrchr (start, '}') - start)), "\"", '\''));
  }
  return NULL;
}

const char *
wf_test_show_links (const WfVenue *venue)
{
  g_autoptr (GArray) ids = wf_venue_list (venue, WF_ITEM_LINK);
  GString *text = g_string_new (NULL);

  WF_ARRAY_FOREACH (WfId, id, ids) {
    const WfLink *link = wf_venue_get_link (venue, *id);

    g_string_append_printf (text, "%s%d%c%d", text->len > 0 ? " " : "", link->from, link->oneway ? '>' : '-',
                            link->to);
  }
  return lend (g_string_free (text, FALSE));
}

WfId
wf_test_find (const WfVenue *venue, WfItemType type, const char *text_id)
{
  const WfId *item = wf_venue_find (venue, type, text_id);

  g_assert_nonnull (item);
  return *item;
}

WfItemSet *
wf_test_select (WfItemType type, const char *ids)
{
  g_auto (GStrv) words = g_strsplit (ids, " ", -1);
  WfItemSet *items = wf_item_set_new ();

  for (char **word = words; *word != NULL; word++)
    wf_item_set_add (items, type, (WfId) g_ascii_strtoll (*word, NULL, 10));
  return items;
}

static void
append_sketched_link (GString *members, const char *link)
{
  const int n_from = (int) strcspn (link, "->");
  const char *to = link + n_from + 1;
  const char *keys = strchr (to, '{');

  g_string_append_printf (members, "{'from': %.*s, 'oneway': %s, 'to': %.*s", n_from, link,
                          link[n_from] == '>' ? "true" : "false", (int) strcspn (to, "{"), to);
  g_string_append_printf (members, "%s%s", keys != NULL ? ", " : "", keys != NULL ? keys + 1 : "}");
}

WfVenue *
wf_test_sketch (const char *nodes, const char *links, const char *more)
{
  g_auto (GStrv) node_words = g_strsplit (nodes, " ", -1);
  g_auto (GStrv) link_words = g_strsplit (links, " ", -1);
  g_autoptr (GString) members = g_string_new ("'nodes': [");

  for (int i = 0; node_words[i] != NULL; i++) {
    g_auto (GStrv) at = g_strsplit (node_words[i], ",", 2);

    g_string_append_printf (members, "%s{'id': %d, 'x': %s, 'y': %s}", i > 0 ? ", " : "", i + 1, at[0],
                            at[1]);
  }
  g_string_append (members, "], 'links': [");
  for (int i = 0; link_words[i] != NULL; i++)
    append_sketched_link (g_string_append (members, i > 0 ? ", " : ""), link_words[i]);
  g_string_append_printf (members, "]%s%s", more != NULL ? ", " : "", more != NULL ? more : "");
  return wf_test_read_venue (members->str);
}
