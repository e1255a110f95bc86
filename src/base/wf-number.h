#pragma once

/* Writes and reads numbers. They are written with a decimal point, whatever the locale. */

#include <glib.h>

/* The shortest form that reads back as the same double. */
void wf_number_append (GString *out, double value);
char *wf_number_to_text (double value);

void wf_number_append_fixed (GString *out, double value, int decimals);

/* A finite decimal number as a person types it: spaces around it and a decimal comma are fine. */
gboolean wf_number_parse (const char *text, double *value);

/* For sorting an array of double. */
int wf_number_compare (gconstpointer a, gconstpointer b);

/* Sorts a GArray of double, and returns its middle value, or 0 if it is empty. */
double wf_numbers_find_median (GArray *numbers);

typedef struct {
  double value, weight;
} WfWeighted;

/* The same for a GArray of WfWeighted: the value that has half of the weight on each side. */
double wf_numbers_find_weighted_median (GArray *numbers);
