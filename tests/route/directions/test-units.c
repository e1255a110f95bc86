#include "route/directions/wf-units.h"

static void
test_lengths (void)
{
  static const struct {
    double metres;
    const char *metric, *imperial;
  } cases[] = {
    { 0, "0 m", "0 ft" },           { 3.44, "3.4 m", "11 ft" },    { 2.01, "2 m", "6.6 ft" },
    { 9.96, "10 m", "33 ft" },      { 420.4, "420 m", "1379 ft" }, { 999.6, "1.00 km", "0.62 mi" },
    { 1250, "1.25 km", "0.78 mi" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *metric = wf_length_to_text (cases[i].metres, WF_UNITS_METRIC, TRUE);
    g_autofree char *imperial = wf_length_to_text (cases[i].metres, WF_UNITS_IMPERIAL, TRUE);

    g_assert_cmpstr (metric, ==, cases[i].metric);
    g_assert_cmpstr (imperial, ==, cases[i].imperial);
  }
}

static void
test_durations (void)
{
  static const struct {
    double seconds;
    const char *text;
  } cases[] = {
    { 0, "0 s" },        { 45.2, "45 s" },  { 59.6, "1 min" }, { 200, "3 min 20 s" },
    { 599.6, "10 min" }, { 725, "12 min" }, { 3590, "1 h" },   { 3900, "1 h 5 min" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = wf_duration_to_text (cases[i].seconds);

    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

static void
test_no_made_up_metres (void)
{
  g_autofree char *calibrated = wf_length_and_time_to_text (420, 311, WF_UNITS_METRIC, TRUE);
  g_autofree char *uncalibrated = wf_length_and_time_to_text (4200, 311, WF_UNITS_IMPERIAL, FALSE);

  g_assert_cmpstr (calibrated, ==, "420 m · 5 min 11 s");
  g_assert_cmpstr (uncalibrated, ==, "4200 units");
}

static void
test_floor_units_agree_in_number (void)
{
  static const struct {
    double length;
    const char *text;
  } cases[] = {
    { 0, "0 units" }, { 0.97, "1 unit" }, { 1, "1 unit" }, { 1.2, "1.2 units" }, { 11, "11 units" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = wf_length_to_text (cases[i].length, WF_UNITS_METRIC, FALSE);

    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

static void
test_typed_lengths (void)
{
  static const struct {
    const char *text;
    double metres;
  } cases[] = {
    { "10", 3.048 },      { "700 m", 700 },  { " 50.00M ", 50 }, { "2,5 metres", 2.5 },
    { "1.2km", 1200 },    { "250 cm", 2.5 }, { "5e4 mm", 50 },   { "10 ft", 3.048 },
    { "10 Feet", 3.048 }, { "10'", 3.048 },  { "10’", 3.048 },
  };
  static const char *const refused[] = { "", "m", "5 miles", "5 m 20", "5' 6\"", "5 m metre", "1e308 km" };
  double metres = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_true (wf_length_parse (cases[i].text, WF_UNITS_IMPERIAL, &metres));
    g_assert_cmpfloat_with_epsilon (metres, cases[i].metres, 1e-9);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (wf_length_parse (refused[i], WF_UNITS_METRIC, &metres));
  g_assert_true (wf_length_parse ("10", WF_UNITS_METRIC, &metres));
  g_assert_cmpfloat (metres, ==, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/units/lengths", test_lengths);
  g_test_add_func ("/units/durations", test_durations);
  g_test_add_func ("/units/no-made-up-metres", test_no_made_up_metres);
  g_test_add_func ("/units/floor-units-agree-in-number", test_floor_units_agree_in_number);
  g_test_add_func ("/units/typed-lengths", test_typed_lengths);
  return g_test_run ();
}
