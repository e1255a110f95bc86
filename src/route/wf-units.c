#include "route/wf-units.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FEET_PER_MILE 5280.0

/* Small amounts get a decimal, unless it would be 0. */
static int
count_decimals (double amount)
{
  return amount < 9.95 && fmod (round (amount * 10), 10) != 0 ? 1 : 0;
}

char *
wf_format_length (double metres, WfUnits units, gboolean calibrated)
{
  const double feet = metres / WF_METRES_PER_FOOT;

  if (!calibrated)
    return g_strdup_printf (_ ("%.*f units"), count_decimals (metres), metres);
  if (units == WF_UNITS_IMPERIAL)
    return feet < FEET_PER_MILE / 2 ? g_strdup_printf (_ ("%.*f ft"), count_decimals (feet), feet)
                                    : g_strdup_printf (_ ("%.2f mi"), feet / FEET_PER_MILE);
  return metres < 999.5 ? g_strdup_printf (_ ("%.*f m"), count_decimals (metres), metres)
                        : g_strdup_printf (_ ("%.2f km"), metres / 1000);
}

static double
round_as_spoken (double amount)
{
  const double grain = amount < 10 ? 1 : amount < 50 ? 5 : amount < 300 ? 10 : 50;

  return grain * round (amount / grain);
}

char *
wf_format_rough_length (double metres, WfUnits units)
{
  const double feet = metres / WF_METRES_PER_FOOT;

  if (units == WF_UNITS_IMPERIAL && feet < FEET_PER_MILE / 2)
    return g_strdup_printf (_ ("%.*f ft"), 0, round_as_spoken (feet));
  if (units == WF_UNITS_IMPERIAL)
    return g_strdup_printf (_ ("%.*f mi"), count_decimals (feet / FEET_PER_MILE), feet / FEET_PER_MILE);
  if (round_as_spoken (metres) < 1000)
    return g_strdup_printf (_ ("%.*f m"), 0, round_as_spoken (metres));
  return g_strdup_printf (_ ("%.*f km"), count_decimals (metres / 1000), metres / 1000);
}

char *
wf_format_duration (double seconds)
{
  const double whole = round (seconds);
  const double minutes = round (seconds / 60);

  if (whole < 60)
    return g_strdup_printf (_ ("%.0f s"), whole);
  if (whole < 600 && fmod (whole, 60) != 0)
    return g_strdup_printf (_ ("%.0f min %.0f s"), floor (whole / 60), fmod (whole, 60));
  if (minutes < 60)
    return g_strdup_printf (_ ("%.0f min"), minutes);
  if (fmod (minutes, 60) == 0)
    return g_strdup_printf (_ ("%.0f h"), minutes / 60);
  return g_strdup_printf (_ ("%.0f h %.0f min"), floor (minutes / 60), fmod (minutes, 60));
}

char *
wf_format_effort (double metres, double seconds, WfUnits units, gboolean calibrated)
{
  g_autofree char *length = wf_format_length (metres, units, calibrated);
  g_autofree char *duration = wf_format_duration (seconds);

  return calibrated ? g_strdup_printf ("%s · %s", length, duration) : g_steal_pointer (&length);
}
