#include "importing.h"

#include "support/wf-test-venue.h"
#include "venue/file/wf-venue-file.h"

WfVenue *
fuzz_import (const char *format_id, GBytes *input, const WfVenue *into)
{
  const WfFormat *format = wf_format_find (format_id);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  WfVenue *venue = wf_format_read (format, NULL, input, &(WfImportOptions){ into }, notes, NULL, &error);

  format->recognise (NULL, input);
  if (venue == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return NULL;
  }
  for (guint i = 0; i < notes->len; i++)
    g_assert_true (g_utf8_validate (notes->pdata[i], -1, NULL));

  g_autoptr (GBytes) written = wf_venue_write (venue, WF_TEST_FOLDER);
  g_autoptr (WfVenue) again = wf_venue_read (written, WF_TEST_FOLDER, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (wf_venue_count (again, WF_ITEM_LINK), ==, wf_venue_count (venue, WF_ITEM_LINK));
  return venue;
}
