#include "formats/wf-formats.h"
#include "support/wf-test-venue.h"
#include "target.h"
#include "venue/file/wf-venue-file.h"

gboolean
fuzz_target (GBytes *input)
{
  const WfFormat *osm = wf_format_find ("osm");
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (WfVenue) venue = wf_format_read (osm, NULL, input, &(WfImportOptions){ 0 }, notes, NULL, &error);

  osm->recognise (NULL, input);
  if (venue == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return FALSE;
  }

  g_autoptr (GBytes) written = wf_venue_write (venue, WF_TEST_FOLDER);
  g_autoptr (WfVenue) again = wf_venue_read (written, WF_TEST_FOLDER, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (wf_venue_count (again, WF_ITEM_PLACE), ==, wf_venue_count (venue, WF_ITEM_PLACE));
  return TRUE;
}
