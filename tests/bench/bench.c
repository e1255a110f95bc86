#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "base/wf-array.h"
#include "base/wf-number.h"

double
bench_now (void)
{
  static int clock = -1;
  struct timespec now;

  if (clock < 0)
    clock =
        g_strcmp0 (g_getenv ("WF_BENCH_CLOCK"), "thread") == 0 ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

void
bench_lap (GArray *samples, double start)
{
  const double elapsed = bench_now () - start;

  g_array_append_val (samples, elapsed);
}

double
bench_mean (const GArray *samples)
{
  double sum = 0;

  WF_ARRAY_FOREACH (const double, sample, samples)
    sum += *sample;
  return sum / samples->len;
}

double
bench_percentile (GArray *samples, double percent)
{
  const guint rank = (guint) ceil (samples->len * percent / 100);

  g_array_sort (samples, wf_number_compare);
  return g_array_index (samples, double, MAX (rank, 1) - 1);
}

double
bench_peak_mib (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

/* To three significant digits. */
static char *
format_figure (const char *prefix, double value, const char *unit)
{
  GString *text = g_string_new (prefix);

  wf_number_append_fixed (text, value, value > 0 ? CLAMP (2 - (int) floor (log10 (value)), 0, 6) : 0);
  g_string_append_printf (text, *unit != '\0' ? " %s" : "%s", unit);
  return g_string_free (text, FALSE);
}

void
bench_report (const char *what, const char *on, double measured, const char *unit, BenchBound bound,
              double target)
{
  g_autofree char *figure = format_figure ("", measured, unit);

  if (bound == BENCH_FOR_INFORMATION) {
    printf ("%s\t%s\t%s\t\t\t\n", what, on, figure);
    return;
  }

  g_autofree char *goal = format_figure (bound == BENCH_AT_MOST ? "≤ " : "≥ ", target, unit);
  g_autofree char *ratio = format_figure ("", measured / target, "");
  const gboolean met = bound == BENCH_AT_MOST ? measured <= target : measured >= target;

  printf ("%s\t%s\t%s\t%s\t%s\t%s\n", what, on, figure, goal, ratio, met ? "met" : "MISSED");
}

void
bench_skip (const char *what, const char *on, const char *why)
{
  printf ("%s\t%s\t\t\t\tskipped: %s\n", what, on, why);
}
