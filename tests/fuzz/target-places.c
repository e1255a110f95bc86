#include "importing.h"
#include "support/wf-test-venue.h"
#include "target.h"

gboolean
fuzz_target (GBytes *input)
{
  g_autoptr (WfVenue) into = wf_test_sketch (
      "0,0 100,0 100,100", "1-2 2>3",
      "'origin': {'lat': 45, 'lon': 7}, 'floors': [{'id': '0', 'scale': 0.5}, {'id': 'U', 'name': 'Upper', 'level': 1}],"
      "'places': [{'id': 'old', 'name': 'Old', 'x': 0, 'y': 5, 'access': [1]}]");
  g_autoptr (WfVenue) alone = fuzz_import ("csv", input, NULL);
  g_autoptr (WfVenue) merged = fuzz_import ("csv", input, into);

  return alone != NULL || merged != NULL;
}
