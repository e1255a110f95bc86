#pragma once

/* Splits a list that a program has packed into one text value. */

#include <glib.h>

/* The entries of `["a", "b"]` (JSON), `['a', 'b']` (Python), `(2:a,b)` (GDAL) or `{a,b}` (PostgreSQL). Any
 * other text is split at each of @separators. No entry is empty, and NULL gives none. */
GStrv wf_value_list_parse (const char *text, const char *separators);
