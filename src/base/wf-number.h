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
