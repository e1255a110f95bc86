#include "importing.h"
#include "support/wf-test-validity.h"
#include "target.h"

gboolean
fuzz_target (GBytes *input)
{
  g_autoptr (WfVenue) venue = fuzz_import ("geojson", input, NULL);

  if (venue != NULL)
    wf_test_assert_valid (venue);
  return venue != NULL;
}
