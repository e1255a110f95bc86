#include "formats/wf-format.h"
#include "support/wf-test-validity.h"
#include "target.h"

gboolean
fuzz_target (GBytes *input)
{
  const WfFormat *format = wf_format_find ("geojson");
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (WfVenue) venue =
      wf_format_read (format, NULL, input, &(WfImportOptions){ 0 }, notes, NULL, &error);

  format->recognise (NULL, input);
  if (venue == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return FALSE;
  }
  for (guint i = 0; i < notes->len; i++)
    g_assert_true (g_utf8_validate (notes->pdata[i], -1, NULL));
  wf_test_assert_valid (venue);
  return TRUE;
}
