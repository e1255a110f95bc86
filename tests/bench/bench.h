#pragma once

#include <glib.h>

/* What the benchmarks share: a clock, and rows of the one table that `./dev bench` prints. */

/* Milliseconds on the wall. With WF_BENCH_CLOCK=thread, of this thread's work alone, for tuning on a busy
 * machine. */
double bench_now (void);

/* Adds the time since @start to an array of double. */
void bench_lap (GArray *samples, double start);

double bench_mean (const GArray *samples);
double bench_percentile (GArray *samples, double percent);

/* The most memory that this process has held. */
double bench_peak_mib (void);

typedef enum {
  BENCH_FOR_INFORMATION,
  BENCH_AT_MOST,
  BENCH_AT_LEAST,
} BenchBound;

/* Prints a row with the ratio of @measured to @target, and whether that is met. */
void bench_report (const char *what, const char *on, double measured, const char *unit, BenchBound bound,
                   double target);
void bench_skip (const char *what, const char *on, const char *why);
