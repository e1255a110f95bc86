#include <math.h>

#include "base/wf-progress.h"

static void
test_stays_in_range (void)
{
  static const double cases[][2] = { { 0.25, 0.25 }, { 7, 1 }, { -1, 0 }, { NAN, 0 } };
  WfProgress progress = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    wf_progress_set (&progress, cases[i][0]);
    g_assert_cmpfloat (wf_progress_get (&progress), ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/progress/stays-in-range", test_stays_in_range);
  return g_test_run ();
}
