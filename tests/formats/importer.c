#include "importer.h"

#include "formats/wf-formats.h"
#include "support/wf-test-files.h"
#include "support/wf-test-route.h"
#include "support/wf-test-validity.h"

#define METRES_PER_DEGREE_EAST 111319.49
#define METRES_PER_DEGREE_NORTH 110574.27

char imported_notes[8192];

WfVenue *
try_import (const WfVenue *into, const char *const *files)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, files[0], NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GError) error = NULL;

  for (; *files != NULL; files += 2) {
    g_autofree char *content = g_strdelimit (g_strdup (files[1]), "'", '"');

    g_free (wf_test_put_file (folder, files[0], content));
  }

  WfVenue *venue = wf_format_import (NULL, path, &(WfImportOptions){ into }, notes, NULL, &error);
  g_autofree char *lines = g_strjoinv ("\n", (GStrv) notes->pdata);

  g_strlcpy (imported_notes, error != NULL ? error->message : lines, sizeof imported_notes);
  if (venue != NULL)
    wf_test_assert_valid (venue);
  return venue;
}

WfVenue *
must_import (const WfVenue *into, const char *const *files)
{
  WfVenue *venue = try_import (into, files);

  if (venue == NULL)
    g_error ("%s", imported_notes);
  return venue;
}

static void
append_element (GString *xml, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_auto (GStrv) parts = g_strsplit (words[1], ",", -1);
  const char *type = *line == 'n' ? "node" : (*line == 'w' ? "way" : "relation");

  g_string_append_printf (xml, "<%s id='%s'", type, words[0] + 1);
  if (*line == 'n')
    g_string_append_printf (xml, " lon='%.9f' lat='%.9f'",
                            g_ascii_strtod (parts[0], NULL) / METRES_PER_DEGREE_EAST,
                            g_ascii_strtod (parts[1], NULL) / METRES_PER_DEGREE_NORTH);
  g_string_append (xml, ">");
  for (char **ref = parts; *line != 'n' && *ref != NULL; ref++)
    g_string_append_printf (xml, "<%s ref='%s'/>", *line == 'w' ? "nd" : "member type='way'", *ref);
  for (char **tag = words + 2; *tag != NULL; tag++) {
    const int length = (int) strcspn (*tag, "=");

    g_string_append_printf (xml, "<tag k='%.*s' v='%s'/>", length, *tag, *tag + length + 1);
  }
  g_string_append_printf (xml, "</%s>\n", type);
}

char *
make_osm (const char *sketch)
{
  g_auto (GStrv) lines = g_strsplit (sketch, "|", -1);
  GString *xml = g_string_new ("<osm>");

  for (char **line = lines; *line != NULL; line++)
    append_element (xml, *line);
  return g_string_free (g_string_append (xml, "</osm>"), FALSE);
}

int
measure_route (const WfVenue *venue, const char *stops, gboolean step_free)
{
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, &(WfRequest){ WF_BY_DISTANCE, step_free }, stops);

  return trip->route != NULL ? (int) lround (trip->route->metres) : -1;
}
