#pragma once

/* Writes users' text into CSV cells, guarded against formula injection. A spreadsheet runs a cell that starts
 * with = + - or @, so such a text gets an apostrophe in front. So does one that only looks guarded, which
 * makes the change reversible. */

#include <glib.h>

/* Guarded, and quoted as in RFC 4180 where that is needed. */
void wf_csv_append_text (GString *out, const char *text);

/* The text that a cell stands for: the same, or what follows its guard. */
const char *wf_csv_unguard (const char *cell);
